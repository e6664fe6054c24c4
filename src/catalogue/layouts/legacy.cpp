// The Kattis format's legacy version: groups within groups, each with the default grader's flags.
#include <algorithm>
#include <limits>

#include "catalogue/layouts/layouts.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

using problem::Grading;
using text::say;

constexpr double kInfinity = std::numeric_limits<double>::infinity();

// What testdata.yaml sets for a group and all below it.
struct Inherited {
  Grading group{.reports_worst_failure = true};
  bool ignores_sample = false;
  std::optional<double> accept_score{};
  double reject_score = 0;
  Words flags{};
  std::optional<FlagsSetting> flags_from{};
  std::string checker{};
};

void read_grader_flags(const Settings& settings, const Words& flags, Inherited& state) {
  const std::map<std::string_view, Grading::Rule> rules{{"sum", Grading::Rule::sum},
                                                        {"avg", Grading::Rule::average},
                                                        {"min", Grading::Rule::minimum},
                                                        {"max", Grading::Rule::maximum}};
  std::string mode = "worst_error";
  bool accepts_any = false;
  state.group.rule = Grading::Rule::sum;
  state.ignores_sample = false;
  for (const std::string& flag : flags) {
    if (rules.contains(flag)) {
      state.group.rule = rules.at(flag);
    } else if (flag == "worst_error" || flag == "first_error" || flag == "always_accept") {
      mode = flag;
    } else if (flag == "no_errors") {  // Its old name.
      mode = "worst_error";
    } else if (flag == "accept_if_any_accepted") {
      accepts_any = true;
    } else if (flag == "ignore_sample") {
      state.ignores_sample = true;
    } else {
      settings.fail("grader_flags", say("the default grader has no flag {}",
                                        "기본 그레이더에 없는 옵션입니다: {}", text::quoted(flag)));
    }
  }
  state.group.reports_worst_failure = mode == "worst_error";
  state.group.passes = accepts_any ? Grading::Passes::if_any_does : Grading::Passes::if_all_do;
  if (mode == "always_accept") state.group.passes = Grading::Passes::always;
}

void read_range(const Settings& settings, const Words& words, Grading& group) {
  std::vector<double> ends;
  for (const std::string& word : words) {
    if (word == "inf" || word == "+inf" || word == "-inf") {
      ends.push_back(word == "-inf" ? -kInfinity : kInfinity);
    } else if (const std::optional<long double> number = text::number_in(word)) {
      ends.push_back(static_cast<double>(*number));
    }
  }
  if (words.size() != 2 || ends.size() != 2 || ends[0] > ends[1]) {
    settings.fail("range", say("expected the least score and the greatest",
                               "최저 점수와 최고 점수가 와야 합니다"));
  }
  group.least = ends[0];
  group.most = ends[1];
}

// DOMjudge gives the same settings another meaning. Only this tag of its shows which is meant.
bool has_domjudge_scores(const Path& folder) {
  constexpr std::size_t kLongestHead = 4096;
  for (const Path& kind : folders_in(folder / "submissions")) {
    for (const Path& file : entries_of(kind)) {
      if (!is_file(file)) continue;
      const std::string head = sandbox::read_file(file, kLongestHead).value_or("");
      if (text::contains(head, "@EXPECTED_SCORE@")) return true;
    }
  }
  return false;
}

// There `accept_score` is for a whole group, and a group keeps the points of the parts that pass.
void score_as_domjudge(const Inherited& state, Grading& group) {
  if (state.accept_score &&
      std::ranges::count(group.parts, Grading::Rule::test, &Grading::rule) > 0) {
    group.rule = Grading::Rule::all_or_nothing;
    group.points = *state.accept_score;
    return;
  }
  group.passes = Grading::Passes::always;
  for (Grading& part : group.parts) {
    if (part.rule == Grading::Rule::test) part.points = 0;
  }
}

class GroupReader {
 public:
  GroupReader(Package& package, Words flags) : package_(package), flags_(std::move(flags)) {}

  // NOLINTNEXTLINE(misc-no-recursion): as deep as the folders.
  Grading read(const Path& folder, const std::string& name, Inherited state) {
    if (is_domjudges_) state = {.flags = state.flags, .flags_from = state.flags_from};
    inherit(group_settings_in(folder, package_), state);
    Grading group = state.group;
    group.name = name;
    if (!package_.has_scores) group.least = group.most = std::nullopt;
    if (!name.empty()) add_tests(folder, state, group);
    for (const Path& inner : folders_in(folder)) {
      const std::string stem = inner.filename();
      if (name.empty() && stem != "sample" && stem != "secret") continue;
      Grading part = read(inner, name.empty() ? stem : text::format("{}/{}", name, stem), state);
      part.is_ignored = state.ignores_sample && part.name == "sample";
      if (!part.parts.empty()) group.parts.push_back(std::move(part));
    }
    std::ranges::sort(group.parts, {}, &Grading::name);
    if (is_domjudges_) score_as_domjudge(state, group);
    return group;
  }

 private:
  void inherit(const Settings& settings, Inherited& state) {
    settings.warn_of_others(
        "on_reject grading grader_flags input_validator_flags output_validator_flags "
        "input_validator_args output_validator_args accept_score reject_score range",
        package_.warnings);
    if (const auto choice = settings.one_of("on_reject", {"break", "continue"})) {
      state.group.stops_at_failure = choice == "break";
    }
    if (settings.one_of("grading", {"default", "custom"}) == "custom" && !has_custom_grader_) {
      has_custom_grader_ = true;
      package_.unsupported.push_back(
          say("a custom grader (grading: custom)", "별도의 그레이더(grading: custom)"));
    }
    if (const auto flags = settings.words("grader_flags"); flags && !has_custom_grader_) {
      read_grader_flags(settings, *flags, state);
    }
    if (const auto range = settings.words("range")) read_range(settings, *range, state.group);
    if (settings.has("accept_score")) {
      state.accept_score = settings.number("accept_score", -kInfinity, kInfinity);
    }
    state.reject_score =
        settings.number("reject_score", -kInfinity, kInfinity).value_or(state.reject_score);
    inherit_flags(settings, state);
  }

  // The format says that a bare string names a validator, and its own tools take it for flags.
  void inherit_flags(const Settings& settings, Inherited& state) const {
    const std::string key = flags_key_in(settings);
    if (settings.has(key)) state.flags_from = {settings.file(), key};
    const auto names_checker = [&](const std::string& word) {
      return std::ranges::count(package_.checkers, Path(word), &Path::stem) > 0;
    };
    if (settings.has_map(key)) {
      state.checker = settings.map(key).text("name").value_or("");
      state.flags = settings.map(key).words("flags").value_or(Words{});
      if (state.checker.empty() || names_checker(state.checker)) return;
      settings.fail(key,
                    say("there is no output validator named {}",
                        "이런 이름의 출력 검증기가 없습니다: {}", text::quoted(state.checker)));
    } else if (const std::optional<Words> words = settings.words(key)) {
      const bool is_name = words->size() == 1 && names_checker(words->front());
      state.checker = is_name ? words->front() : "";
      state.flags = is_name ? Words{} : *words;
    }
  }

  // DOMjudge has no `validation: custom score`. Its groups then have a range, and no score for a
  // test.
  [[nodiscard]] bool takes_checkers_score(const Inherited& state) const {
    const bool is_bounded = state.group.most.value_or(kInfinity) < kInfinity;
    return declares_scores_ || (!package_.checkers.empty() && is_bounded && !state.accept_score);
  }

  void add_tests(const Path& folder, const Inherited& state, Grading& group) {
    FileGroup set{group.name,
                  {group.name, group.name},
                  tests_in(folder, group.name + '/'),
                  text::before(group.name, "/") == "sample"};
    if (set.tests.empty()) return;
    for (TestFiles& test : set.tests) {
      test.flags = flags_;
      test.flags.insert(test.flags.end(), state.flags.begin(), state.flags.end());
      test.checker = state.checker;
      if (state.flags_from) {
        if (!flags_.empty()) test.flags_from = {package_.flags_setting};
        test.flags_from.push_back(*state.flags_from);
      }
      Settings(package_.entry.folder / "data" / (test.name + ".yaml"))
          .warn_of_others("hint description", package_.warnings);
      Grading& leaf = group.parts.emplace_back(Grading{test.name, Grading::Rule::test});
      if (!package_.has_scores) continue;
      leaf.points = state.accept_score.value_or(1);
      leaf.points_if_rejected = state.reject_score;
      if (takes_checkers_score(state)) {
        leaf.most = kInfinity;
        package_.checker_gives_scores = true;
      }
    }
    package_.sets.push_back(std::move(set));
  }

  Package& package_;
  Words flags_;
  bool declares_scores_ = package_.checker_gives_scores;
  bool is_domjudges_ = package_.has_scores && has_domjudge_scores(package_.entry.folder);
  bool has_custom_grader_ = false;
};

}  // namespace

void warn_of_other_keys(const Settings& problem, Package& package) {
  const std::string shared =
      "problem_format_version type name uuid author source source_url license rights_owner limits "
      "validation validator_flags keywords checker checker_protocol ";
  problem.warn_of_others(
      shared + (package.layout == Layout::kattis_2025
                    ? "version credits embargo_until languages allow_file_writing constants"
                    : "grading scoring link input_file output_file"),
      package.warnings);
}

void read_legacy_groups(const Words& flags, Package& package) {
  package.grading = GroupReader(package, flags).read(package.entry.folder / "data", "", {});
}

void read_legacy(const Settings& problem, Package& package) {
  warn_of_other_keys(problem, package);
  // The format has had both names.
  for (const char* key : {"grading", "scoring"}) {
    const Settings scoring = problem.map(key);
    scoring.warn_of_others("objective show_test_data_groups", package.warnings);
    if (scoring.one_of("objective", {"max", "min"}) != "min") continue;
    package.unsupported.push_back(
        say("a score to minimise (objective: min)", "낮을수록 좋은 점수(objective: min)"));
  }
  read_legacy_groups(read_validation(problem, package), package);
}

}  // namespace upsolve::catalogue
