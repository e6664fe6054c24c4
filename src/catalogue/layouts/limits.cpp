// A package's limits: in problem.yaml, in DOMjudge's files beside it, or left to its submissions.
#include <algorithm>

#include "catalogue/layouts/layouts.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

using text::say;

constexpr double kLongestSeconds = 24 * 60 * 60;
constexpr double kMostMegabytes = 1 << 20;

Settings domjudge_settings(Package& package) {
  Settings ini = Settings::of_ini(package.entry.folder / "domjudge-problem.ini");
  ini.warn_of_others(
      "name timelimit allow_submit allow_judge points color externalid short-name probid "
      "special_run special_compare",
      package.warnings);
  const Path& folder = package.entry.folder;
  if (is_folder(folder / "output_validators") || is_folder(folder / "output_validator")) return ini;
  for (const char* key : {"special_run", "special_compare"}) {
    const std::string program = ini.text(key).value_or("");
    if (program.empty()) continue;
    package.warnings.push_back(
        say("{}: {} is left aside, since {} is a program on a DOMjudge server",
            "{}: {} 항목은 무시합니다. {} 프로그램은 DOMjudge 서버에 있습니다",
            text::escaped(ini.file()), key, text::quoted(program)));
  }
  return ini;
}

std::optional<double> stated_seconds(const Settings& limits, Package& package) {
  const Settings own_file = Settings::of_value(package.entry.folder / ".timelimit", "timelimit");
  const Settings ini = domjudge_settings(package);
  std::optional<double> chosen;
  std::string chosen_from;
  for (const Settings* const settings : {&limits, &own_file, &ini}) {
    const std::optional<double> seconds =
        settings->number(settings == &limits ? "time_limit" : "timelimit", 0.001, kLongestSeconds);
    if (!chosen) {
      chosen = seconds;
      chosen_from = settings->file();
    } else if (seconds && seconds != chosen) {
      package.warnings.push_back(
          say("the time limit of {:g} s in {} is left aside for the {:g} s in {}",
              "{1} 파일의 시간 제한 {0:g}초 대신 {3} 파일의 {2:g}초를 씁니다", *seconds,
              text::escaped(settings->file()), *chosen, text::escaped(chosen_from)));
    }
  }
  return chosen;
}

problem::TimeRule time_rule_of(const Settings& limits, const Package& package) {
  constexpr double kMostMultiplier = 1e6;
  const std::optional<double> legacy = limits.number("time_multiplier", 0, kMostMultiplier);
  const double usual = legacy.value_or(package.layout == Layout::kattis_2025 ? 2 : 5);
  problem::TimeRule rule{
      accepted_submissions(package.entry.folder),
      limits.map("time_multipliers").number("ac_to_time_limit", 0, kMostMultiplier).value_or(usual),
      limits.number("time_resolution", 0.001, kLongestSeconds).value_or(1)};
  rule.warning =
      rule.programs.empty()
          ? say("the package gives no time limit, so the default is {:g} s; --time-limit sets "
                "another",
                "패키지에 시간 제한이 없어 기본값은 {:g}초입니다. --time-limit으로 바꿀 수 "
                "있습니다",
                package.seconds)
          : say("the package gives no time limit; it is {:g} s until judging all the tests has "
                "worked one out from submissions/accepted, and --time-limit sets another",
                "패키지에 시간 제한이 없습니다. 전체 테스트를 채점할 때 submissions/accepted에서 "
                "구하며, 그 전에는 {:g}초입니다. --time-limit으로 바꿀 수 있습니다",
                package.seconds);
  return rule;
}

}  // namespace

void use_baekjoons_rules(Package& package) {
  package.allowances = problem::baekjoon_allowances();
  package.site = problem::baekjoon_options();
  package.has_baekjoons_spacing = true;
  package.java_class = "Main";
  // Here the C++ library is shared, and its pages count against the smallest limits.
  if (package.memory_mb < 32) package.allowances["c"] = {.extra_mb = 4};
}

void read_limits(const Settings& problem, Package& package) {
  const Settings limits = problem.map("limits");
  limits.warn_of_others(
      "time_limit time_multiplier time_multipliers time_resolution time_safety_margin memory "
      "output code compilation_time compilation_memory validation_time validation_memory "
      "validation_output validation_passes",
      package.warnings);
  limits.map("time_multipliers")
      .warn_of_others("ac_to_time_limit time_limit_to_tle", package.warnings);
  const auto megabytes = [&](const char* key) -> std::optional<int> {
    const std::optional<double> number = limits.number(key, 1, kMostMegabytes);
    return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
  };
  const bool is_kattis = package.layout == Layout::legacy || package.layout == Layout::kattis_2025;
  package.memory_mb = megabytes("memory").value_or(is_kattis ? 2048 : package.memory_mb);
  package.output_mb = megabytes("output");
  package.checker_memory_mb = megabytes("validation_memory").value_or(package.checker_memory_mb);
  package.checker_seconds =
      limits.number("validation_time", 1, kLongestSeconds).value_or(package.checker_seconds);
  const std::optional<double> seconds = stated_seconds(limits, package);
  package.seconds = seconds.value_or(package.seconds);
  if (seconds || (!is_kattis && !is_folder(package.entry.folder / "submissions/accepted"))) return;
  package.time_rule = time_rule_of(limits, package);
  package.warnings.push_back(package.time_rule->warning);
}

}  // namespace upsolve::catalogue
