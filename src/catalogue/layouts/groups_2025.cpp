// The tests of the Kattis format's version 2025-09: one level of groups, each with a maximum score.
#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

#include "catalogue/layouts/layouts.hpp"
#include "text/characters.hpp"

namespace upsolve::catalogue {
namespace {

using problem::Grading;
using text::say;
using Rule = Grading::Rule;

constexpr double kUnbounded = std::numeric_limits<double>::infinity();

// A group's settings for its score. The drafts had them in a map, under other names.
struct ScoreKeys {
  explicit ScoreKeys(const Settings& group)
      : settings(group.has("scoring") ? group.map("scoring") : group) {
    if (!group.has("scoring")) return;
    if (!settings.has(most)) most = "score";
    rule = "aggregation";
    if (!settings.has(prerequisites)) prerequisites = "require-pass";
  }

  [[nodiscard]] bool has_any() const {
    return settings.has(most) || settings.has(rule) || settings.has(prerequisites);
  }

  Settings settings;
  const char* most = "max_score";
  const char* rule = "score_aggregation";
  const char* prerequisites = "require_pass";
};

struct Flags {
  Words words{};
  std::vector<FlagsSetting> from{};
};

class DataReader {
 public:
  DataReader(Package& package, bool is_draft)
      : package_(package), data_(package.entry.folder / "data"), is_draft_(is_draft) {}

  void read(const Words& problems_flags) {
    if (problems_flags.empty()) {
      package_.flags_setting = {group_file_in(data_, package_), "output_validator_args"};
    }
    // The format has no settings here, and BAPCtools writes them.
    const Flags flags = flags_in(unscored_settings_of(data_), {problems_flags});
    Grading& whole = package_.grading;
    whole.stops_at_failure = !package_.has_scores;
    const Settings sample = unscored_settings_of(data_ / "sample");
    Grading samples = read_tests("sample", flags_in(sample, flags), Rule::all_or_nothing, 0);
    samples.is_ignored = package_.has_scores;
    pass_fail_groups_.insert("sample");
    if (!samples.parts.empty()) whole.parts.push_back(std::move(samples));
    whole.parts.push_back(read_secret(flags));
    whole.passes = Grading::Passes::always;
  }

 private:
  void refuse(const Message& feature) {
    if (std::ranges::count(package_.unsupported, feature.english, &Message::english) > 0) return;
    package_.unsupported.push_back(feature);
  }

  Settings settings_of(const Path& folder) {
    Settings settings = group_settings_in(folder, package_);
    settings.warn_of_others(
        "max_score score_aggregation static_validation_score require_pass args "
        "input_validator_args static_validator_args output_validator_args input_visualizer_args "
        "output_visualizer_args full_feedback scoring static_validation answer_validator_args "
        "input_validator_flags output_validator_flags hint description",
        package_.warnings);
    settings.map("scoring").warn_of_others("score max_score aggregation require_pass require-pass",
                                           package_.warnings);
    if (settings.has("static_validation_score") || settings.has_map("static_validation") ||
        settings.text("static_validation") == "true") {
      refuse(say("static validation", "정적 검증(static validation)"));
    }
    return settings;
  }

  Settings unscored_settings_of(const Path& folder) {
    Settings settings = settings_of(folder);
    if (ScoreKeys(settings).has_any()) {
      package_.warnings.push_back(
          say("{}: its scoring is left aside, since only data/secret has scores",
              "{}: 점수는 data/secret에만 있으므로 점수 설정은 무시합니다",
              text::escaped(settings.file())));
    }
    return settings;
  }

  [[nodiscard]] ScoreKeys score_keys_of(const Path& folder) const {
    return ScoreKeys(Settings(group_file_in(folder, package_), package_.constants));
  }

  Flags flags_in(const Settings& settings, const Flags& inherited) {
    if (!settings.words("args").value_or(Words{}).empty()) {
      refuse(say("arguments for the program (args)", "프로그램에 넘기는 인자(args)"));
    }
    const std::string key = flags_key_in(settings);
    if (!settings.has(key)) return inherited;
    const Words flags = settings.words(key).value_or(Words{});
    const auto count = [&](const char* flag) { return std::ranges::count(flags, flag); };
    const auto tolerances = count("float_tolerance") + std::max(count("float_absolute_tolerance"),
                                                                count("float_relative_tolerance"));
    if (tolerances > 1 && package_.checkers.empty()) {
      settings.fail(key, say("a tolerance is given twice", "허용 오차가 두 번 나옵니다"));
    }
    return {flags, {{settings.file(), key}}};
  }

  // NOLINTNEXTLINE(misc-no-recursion): as deep as the folders.
  void collect(const std::string& name, const Flags& flags, FileGroup& set) {
    for (TestFiles& test : tests_in(data_ / name, name + '/')) {
      const Settings own(data_ / (test.name + ".yaml"));
      own.warn_of_others(
          "args input_validator_args answer_validator_args output_validator_args "
          "input_visualizer_args output_visualizer_args full_feedback hint description",
          package_.warnings);
      Flags its = flags_in(own, flags);
      test.flags = std::move(its.words);
      test.flags_from = std::move(its.from);
      set.tests.push_back(std::move(test));
    }
    for (const Path& inner : folders_in(data_ / name)) {
      if (inner.extension() == ".files") {
        refuse(say("files for the program (.files)", "프로그램이 읽는 파일(.files)"));
      } else if (score_keys_of(inner).has_any()) {
        throw InputError(InputError::Kind::malformed, {.source = group_file_in(inner, package_)},
                         say("only the folders just under data/secret may be groups",
                             "data/secret 바로 아래의 폴더만 그룹이 될 수 있습니다"));
      } else {
        collect(text::format("{}/{}", name, inner.filename().string()),
                flags_in(settings_of(inner), flags), set);
      }
    }
  }

  Grading read_tests(const std::string& name, const Flags& flags, Rule rule, double most) {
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

  [[nodiscard]] Rule rule_in(const ScoreKeys& keys, const char* otherwise) const {
    for (const char* key : {keys.most, keys.rule, keys.prerequisites}) {
      if (package_.has_scores || !keys.settings.has(key)) continue;
      keys.settings.fail(key, say("only a problem of type `scoring` may have it",
                                  "type이 scoring인 문제에만 쓸 수 있습니다"));
    }
    const std::string rule =
        keys.settings.one_of(keys.rule, {"pass-fail", "sum", "min"}).value_or(otherwise);
    if (!package_.has_scores || rule == "pass-fail") return Rule::all_or_nothing;
    return rule == "sum" ? Rule::sum : Rule::minimum;
  }

  // `must_be_bounded` for a pass-fail group, and for any under a bounded `secret`.
  [[nodiscard]] double most_in(const ScoreKeys& keys, double otherwise,
                               bool must_be_bounded) const {
    if (!package_.has_scores) return 0;
    const double most = keys.settings.text(keys.most) == "unbounded"
                            ? kUnbounded
                            : keys.settings.number(keys.most, 0, 1e15).value_or(otherwise);
    if (!std::isinf(most) || !must_be_bounded) return most;
    keys.settings.fail(keys.most,
                       say("this group needs a number", "이 그룹에는 수가 있어야 합니다"));
  }

  // For a group that states none. In the drafts such groups shared what the others left.
  [[nodiscard]] double usual_most(const std::vector<Path>& groups, const Grading& secret) const {
    if (!is_draft_) return kUnbounded;
    if (secret.rule != Rule::sum || std::isinf(secret.points)) return secret.points;
    double left = secret.points;
    int sharers = 0;
    for (const Path& folder : groups) {
      const ScoreKeys keys = score_keys_of(folder);
      left -= most_in(keys, 0, true);
      if (!keys.settings.has(keys.most)) ++sharers;
    }
    return std::max(0.0, left) / std::max(1, sharers);
  }

  [[nodiscard]] Words prerequisites_in(const ScoreKeys& keys) const {
    Words names = keys.settings.words(keys.prerequisites).value_or(Words{});
    for (const std::string& name : names) {
      if (pass_fail_groups_.contains(name)) continue;
      keys.settings.fail(keys.prerequisites,
                         say("{} is not an earlier pass-fail group",
                             "앞선 pass-fail 그룹이 아닙니다: {}", text::quoted(name)));
    }
    if (package_.grading.parts.empty()) std::erase(names, "sample");  // There are no samples.
    return names;
  }

  // Otherwise they only sort the tests, and pass flags on to them.
  [[nodiscard]] bool are_groups(const std::vector<Path>& folders) const {
    const auto has_file = [&](const Path& folder) {
      return is_file(group_file_in(folder, package_));
    };
    const bool has_scoring = std::ranges::any_of(
        folders, [&](const Path& folder) { return score_keys_of(folder).has_any(); });
    if (!folders.empty() && tests_in(data_ / "secret", "").empty() &&
        (std::ranges::all_of(folders, has_file) || (is_draft_ && has_scoring))) {
      return true;
    }
    if (!has_scoring) return false;
    throw InputError(
        InputError::Kind::malformed, {.source = data_ / "secret"},
        say("has both groups and tests outside them; each folder needs a test_group.yaml",
            "그룹과 그룹 밖의 테스트가 섞여 있습니다. 폴더마다 test_group.yaml 파일이 필요합니다"));
  }

  Grading read_secret(const Flags& inherited) {
    const Settings settings = settings_of(data_ / "secret");
    const ScoreKeys keys(settings);
    const Flags flags = flags_in(settings, inherited);
    const Words prerequisites = prerequisites_in(keys);
    Grading secret{.name = "secret", .rule = rule_in(keys, "sum")};
    const double most = most_in(keys, 100, secret.rule == Rule::all_or_nothing);
    if (const std::vector<Path> folders = folders_in(data_ / "secret"); are_groups(folders)) {
      score_up_to(most, secret);
      const double usual = usual_most(folders, secret);
      for (const Path& folder : folders) {
        secret.parts.push_back(read_group(folder, flags, usual, most));
      }
    } else {
      secret = read_tests("secret", flags, secret.rule, most);
    }
    secret.prerequisites = prerequisites;
    return secret;
  }

  Grading read_group(const Path& folder, const Flags& flags, double usual, double secrets_most) {
    const Settings settings = settings_of(folder);
    const ScoreKeys keys(settings);
    const Rule rule = rule_in(keys, "pass-fail");
    const bool is_pass_fail = rule == Rule::all_or_nothing;
    const double most = most_in(keys, usual, is_pass_fail || !std::isinf(secrets_most));
    Grading group =
        read_tests("secret/" + folder.filename().string(), flags_in(settings, flags), rule, most);
    if (group.parts.empty() && package_.unsupported.empty()) {
      throw InputError(InputError::Kind::malformed, {.source = folder},
                       say("this group has no tests", "이 그룹에 테스트가 없습니다"));
    }
    group.prerequisites = prerequisites_in(keys);
    if (is_pass_fail) pass_fail_groups_.insert(group.name);
    return group;
  }

  Package& package_;
  Path data_;
  bool is_draft_;
  std::set<std::string> pass_fail_groups_;
};

}  // namespace

void read_groups_2025(const Words& flags, bool is_draft, Package& package) {
  DataReader(package, is_draft).read(flags);
}

}  // namespace upsolve::catalogue
