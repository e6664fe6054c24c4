#include "catalogue/package.hpp"

#include <algorithm>
#include <array>

#include "catalogue/layouts.hpp"
#include "checker/tokens.hpp"
#include "language/source_file.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

using text::say;

constexpr double kLongestSeconds = 24 * 60 * 60;
constexpr double kMostMegabytes = 1 << 20;

// Google's packages claim the legacy format, and keep to it only in part.
bool is_googles(const Settings& problem, const Path& folder) {
  const bool has_stray_flags = problem.has("output_validator_flags") && !problem.has("validation");
  const bool has_their_page =
      is_file(folder / "problem_statement/problem.html") &&
      text::contains_any(problem.whole_text(), {"Google", "Code Jam", "Kick Start"});
  return has_stray_flags || has_their_page ||
         text::contains_any(problem.whole_text(), {"does not follow problemtools",
                                                   "best-effort conversion to problemtools"});
}

Layout layout_of(const Settings& problem, Package& package) {
  const Path& folder = package.entry.folder;
  const std::string version = problem.text("problem_format_version").value_or("legacy");
  // The draft was given the later name when it was finished.
  if (version == "2025-09" || version == "2023-07-draft") return Layout::kattis_2025;
  if (version != "legacy" && version != "legacy-icpc") {
    package.unsupported.push_back(
        say("problem_format_version {} (legacy and 2025-09 are supported)",
            "problem_format_version {} (legacy와 2025-09를 지원합니다)", text::quoted(version)));
    return Layout::kattis_2025;
  }
  const bool has_groups = is_folder(folder / "data/secret") || is_folder(folder / "data/sample");
  if (!has_groups && !plain_tests_under(folder).empty()) return Layout::plain;
  return is_googles(problem, folder) ? Layout::google : Layout::legacy;
}

// Where the tools of the legacy format, which has no key for it, leave the time limit.
std::optional<double> seconds_on_the_side(const Path& folder) {
  for (const char* name : {".timelimit", "domjudge-problem.ini"}) {
    if (!is_file(folder / name)) continue;
    const std::string whole = language::read_text(folder / name).text;
    std::string line(name[0] == '.' ? whole : text::before(text::after(whole, "timelimit"), "\n"));
    std::erase_if(line, [](char byte) { return text::contains("='\"", {&byte, 1}); });
    const auto seconds = static_cast<double>(text::number_in(text::trimmed(line)).value_or(0));
    if (seconds > 0 && seconds <= kLongestSeconds) return seconds;
  }
  return std::nullopt;
}

void read_limits(const Settings& problem, Package& package) {
  const Settings limits = problem.map("limits");
  limits.warn_of_others(
      {"time_limit", "time_multiplier", "time_multipliers", "time_resolution", "time_safety_margin",
       "memory", "output", "code", "compilation_time", "compilation_memory", "validation_time",
       "validation_memory", "validation_output", "validation_passes"},
      package.warnings);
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
  std::optional<double> seconds = limits.number("time_limit", 0.001, kLongestSeconds);
  if (!seconds) seconds = seconds_on_the_side(package.entry.folder);
  package.seconds = seconds.value_or(package.seconds);
  if (seconds || !is_kattis) return;
  package.warnings.push_back(
      say("the package gives no time limit, so the default is {:g} s; --time-limit sets another",
          "패키지에 시간 제한이 없어 기본값은 {:g}초입니다. --time-limit으로 바꿀 수 있습니다",
          package.seconds));
}

void require_usable(const Package& package) {
  const auto fail = [&](const Message& cause) {
    throw InputError(InputError::Kind::malformed, {.source = package.entry.folder}, cause);
  };
  if (!package.unsupported.empty()) return;
  if (package.sets.empty()) {
    fail(
        say("has no tests: expected 1.in with 1.ans or 1.out, sample_input.txt with "
            "sample_output.txt, or a package with problem.yaml and data/secret",
            "테스트가 없습니다. 1.in과 1.ans(또는 1.out), sample_input.txt와 sample_output.txt, "
            "또는 problem.yaml과 data/secret이 있는 패키지여야 합니다"));
  }
  if (!package.checkers.empty()) return;
  for (const FileGroup& set : package.sets) {
    for (const TestFiles& test : set.tests) {
      try {
        checker::rules_of(test.flags);
      } catch (const UsageError& error) {
        fail(say("{}: {}", "{}: {}", text::escaped(test.name), error.message()));
      }
    }
  }
}

Entry entry_in(const Settings& problem, const Path& folder) {
  const std::string title = problem.name("name");
  return {folder, title.empty() ? folder_name(folder) : title, problem.name("source")};
}

}  // namespace

std::string_view name_of(Layout layout) {
  constexpr std::array<std::string_view, 4> kNames{"plain", "kattis-legacy", "kattis-2025-09",
                                                   "google"};
  return kNames[static_cast<int>(layout)];
}

std::string folder_name(const Path& folder) {
  return (absolute(folder) / "").lexically_normal().parent_path().filename();
}

Entry entry_of(const Path& folder) { return entry_in(Settings(folder / "problem.yaml"), folder); }

Package load(const Path& folder) {
  const Settings problem(folder / "problem.yaml");
  Package package{.entry = entry_in(problem, folder)};
  package.layout = layout_of(problem, package);
  if (!package.unsupported.empty()) return package;
  read_limits(problem, package);
  constexpr std::array kReaders{read_plain, read_legacy, read_kattis_2025, read_google};
  kReaders[static_cast<int>(package.layout)](problem, package);
  if (!entries_of(folder / "include").empty() && package.layout != Layout::plain) {
    package.unsupported.push_back(
        say("included code (include/)", "제출에 포함되는 코드(include/)"));
  }
  require_usable(package);
  return package;
}

problem::Grading grading_of(const FileGroup& set, problem::Grading::Rule rule) {
  problem::Grading node{.name = set.name, .rule = rule};
  for (const TestFiles& test : set.tests) {
    node.parts.push_back({.name = test.name, .rule = problem::Grading::Rule::test});
  }
  return node;
}

}  // namespace upsolve::catalogue
