// The tests of the Kattis format's version 2025-09: one level of groups, each with a maximum score.
#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

#include "catalogue/layouts.hpp"
#include "catalogue/test_files.hpp"
#include "text/characters.hpp"

namespace upsolve::catalogue {
namespace {

using problem::Grading;
using text::say;
using Rule = Grading::Rule;

constexpr double kUnbounded = std::numeric_limits<double>::infinity();
constexpr const char* kGroupFile = "test_group.yaml";

class DataReader {
 public:
  explicit DataReader(Package& package) : package_(package), data_(package.entry.folder / "data") {}

  void read() {
    Grading& whole = package_.grading;
    whole.stops_at_failure = !package_.has_scores;
    const Settings sample = settings_of(data_ / "sample");
    Grading samples = read_tests("sample", flags_in(sample, {}), Rule::all_or_nothing, 0);
    samples.is_ignored = package_.has_scores;
    pass_fail_groups_.insert("sample");
    if (!samples.parts.empty()) whole.parts.push_back(std::move(samples));
    whole.parts.push_back(read_secret());
    whole.passes = Grading::Passes::always;
  }

 private:
  void refuse(const Message& feature) {
    if (std::ranges::count(package_.unsupported, feature.english, &Message::english) > 0) return;
    package_.unsupported.push_back(feature);
  }

  Settings settings_of(const Path& folder) {
    Settings settings(folder / kGroupFile, package_.constants);
    settings.warn_of_others(
        {"max_score", "score_aggregation", "static_validation_score", "require_pass", "args",
         "input_validator_args", "static_validator_args", "output_validator_args",
         "input_visualizer_args", "output_visualizer_args", "full_feedback"},
        package_.warnings);
    if (settings.has("static_validation_score")) {
      refuse(say("static validation", "정적 검증(static validation)"));
    }
    if (is_file(folder / "testdata.yaml")) {
      package_.warnings.push_back(say("{} is left aside, since version 2025-09 reads {}",
                                      "{} 파일은 무시합니다. 2025-09 버전은 {} 파일을 읽습니다",
                                      text::escaped((folder / "testdata.yaml").string()),
                                      kGroupFile));
    }
    return settings;
  }

  Words flags_in(const Settings& settings, const Words& inherited) {
    if (!settings.words("args").value_or(Words{}).empty()) {
      refuse(say("arguments for the program (args)", "프로그램에 넘기는 인자(args)"));
    }
    Words flags = settings.words("output_validator_args").value_or(inherited);
    const auto count = [&](const char* flag) { return std::ranges::count(flags, flag); };
    const auto tolerances = count("float_tolerance") + std::max(count("float_absolute_tolerance"),
                                                                count("float_relative_tolerance"));
    if (tolerances > 1 && package_.checkers.empty()) {
      settings.fail("output_validator_args",
                    say("a tolerance is given twice", "허용 오차가 두 번 나옵니다"));
    }
    return flags;
  }

  // NOLINTNEXTLINE(misc-no-recursion): as deep as the folders.
  void collect(const std::string& name, const Words& flags, FileGroup& set) {
    for (TestFiles& test : tests_in(data_ / name, name + '/')) {
      const Settings own(data_ / (test.name + ".yaml"));
      own.warn_of_others(
          {"args", "input_validator_args", "output_validator_args", "input_visualizer_args",
           "output_visualizer_args", "full_feedback", "hint", "description"},
          package_.warnings);
      test.flags = flags_in(own, flags);
      set.tests.push_back(std::move(test));
    }
    for (const Path& inner : folders_in(data_ / name)) {
      if (inner.extension() == ".files") {
        refuse(say("files for the program (.files)", "프로그램이 읽는 파일(.files)"));
      } else if (is_file(inner / kGroupFile)) {
        throw InputError(InputError::Kind::malformed, {.source = inner / kGroupFile},
                         say("only the folders just under data/secret may be groups",
                             "data/secret 바로 아래의 폴더만 그룹이 될 수 있습니다"));
      } else {
        collect(text::format("{}/{}", name, inner.filename().string()), flags, set);
      }
    }
  }

  Grading read_tests(const std::string& name, const Words& flags, Rule rule, double most) {
    FileGroup set{.name = name, .title = {name, name}, .is_sample = name == "sample"};
    collect(name, flags, set);
    std::ranges::sort(set.tests, {}, &TestFiles::name);
    Grading group = grading_of(set, rule);
    score_up_to(most, group);
    for (Grading& leaf : group.parts) {
      if (rule == Rule::sum) leaf.points = most / static_cast<double>(set.tests.size());
      if (rule == Rule::minimum) leaf.points = most;
      if (!package_.has_scores || set.is_sample) continue;
      leaf.least = 0;
      leaf.most = leaf.points;
    }
    if (!set.tests.empty()) package_.sets.push_back(std::move(set));
    return group;
  }

  void score_up_to(double most, Grading& group) const {
    group.points = most;
    if (group.rule == Rule::all_or_nothing) return;
    group.most = most;
    group.passes = Grading::Passes::always;
    group.stops_at_failure = !package_.has_scores || group.rule == Rule::minimum;
  }

  [[nodiscard]] Rule rule_in(const Settings& settings, const char* otherwise) const {
    for (const char* key : {"max_score", "score_aggregation", "require_pass"}) {
      if (package_.has_scores || !settings.has(key)) continue;
      settings.fail(key, say("only a problem of type `scoring` may have it",
                             "type이 scoring인 문제에만 쓸 수 있습니다"));
    }
    const std::string rule =
        settings.one_of("score_aggregation", {"pass-fail", "sum", "min"}).value_or(otherwise);
    if (!package_.has_scores || rule == "pass-fail") return Rule::all_or_nothing;
    return rule == "sum" ? Rule::sum : Rule::minimum;
  }

  // `must_be_bounded` for a pass-fail group, and for any under a bounded `secret`.
  [[nodiscard]] double most_in(const Settings& settings, double otherwise,
                               bool must_be_bounded) const {
    if (!package_.has_scores) return 0;
    const double most = settings.text("max_score") == "unbounded"
                            ? kUnbounded
                            : settings.number("max_score", 0, 1e15).value_or(otherwise);
    if (!std::isinf(most) || !must_be_bounded) return most;
    settings.fail("max_score", say("this group needs a number", "이 그룹에는 수가 있어야 합니다"));
  }

  [[nodiscard]] Words prerequisites_in(const Settings& settings) const {
    Words names = settings.words("require_pass").value_or(Words{});
    for (const std::string& name : names) {
      if (pass_fail_groups_.contains(name)) continue;
      settings.fail("require_pass",
                    say("{} is not an earlier pass-fail group",
                        "{}은(는) 앞선 pass-fail 그룹이 아닙니다", text::quoted(name)));
    }
    if (package_.grading.parts.empty()) std::erase(names, "sample");  // There are no samples.
    return names;
  }

  Grading read_secret() {
    const Settings settings = settings_of(data_ / "secret");
    const Words flags = flags_in(settings, {});
    const Words prerequisites = prerequisites_in(settings);
    Grading secret{.name = "secret", .rule = rule_in(settings, "sum")};
    const double most = most_in(settings, 100, secret.rule == Rule::all_or_nothing);
    const std::vector<Path> folders = folders_in(data_ / "secret");
    const auto is_group = [](const Path& folder) { return is_file(folder / kGroupFile); };
    if (std::ranges::none_of(folders, is_group)) {
      secret = read_tests("secret", flags, secret.rule, most);
    } else if (std::ranges::all_of(folders, is_group) && tests_in(data_ / "secret", "").empty()) {
      score_up_to(most, secret);
      for (const Path& folder : folders) secret.parts.push_back(read_group(folder, flags, most));
    } else {
      throw InputError(InputError::Kind::malformed, {.source = data_ / "secret"},
                       say("has both groups and tests outside them; each folder needs a {}",
                           "그룹과 그룹 밖의 테스트가 섞여 있습니다. 폴더마다 {} 파일이 필요합니다",
                           kGroupFile));
    }
    secret.prerequisites = prerequisites;
    return secret;
  }

  Grading read_group(const Path& folder, const Words& flags, double secrets_most) {
    const Settings settings = settings_of(folder);
    const Rule rule = rule_in(settings, "pass-fail");
    const bool is_pass_fail = rule == Rule::all_or_nothing;
    const double most = most_in(settings, kUnbounded, is_pass_fail || !std::isinf(secrets_most));
    Grading group =
        read_tests("secret/" + folder.filename().string(), flags_in(settings, flags), rule, most);
    if (group.parts.empty() && package_.unsupported.empty()) {
      throw InputError(InputError::Kind::malformed, {.source = folder},
                       say("this group has no tests", "이 그룹에 테스트가 없습니다"));
    }
    group.prerequisites = prerequisites_in(settings);
    if (is_pass_fail) pass_fail_groups_.insert(group.name);
    return group;
  }

  Package& package_;
  Path data_;
  std::set<std::string> pass_fail_groups_;
};

}  // namespace

void read_groups_2025(Package& package) { DataReader(package).read(); }

}  // namespace upsolve::catalogue
