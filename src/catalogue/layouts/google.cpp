// Google's archive of Code Jam and Kick Start: the legacy layout, with the limits, many samples and
// the number of interactive test sets only in the statement.
#include <algorithm>

#include "catalogue/layouts/layouts.hpp"
#include "catalogue/statements/stated_judging.hpp"
#include "catalogue/statements/statement.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

using problem::Grading;
using text::say;

// About the most usual in the archive.
constexpr double kUsualSeconds = 30;
// Some of its Python checkers go through millions of values.
constexpr double kCheckerSeconds = 300;

Message title_of(std::size_t number) { return say("Test set {}", "테스트 세트 {}", number); }

void add_set(FileGroup set, double points, Package& package) {
  Grading& node = package.grading.parts.back().parts.emplace_back(
      grading_of(set, Grading::Rule::all_or_nothing));
  node.points = points;
  package.has_scores |= points > 0;
  package.sets.push_back(std::move(set));
}

// Files such as hex_sample_ts2_input.txt, which has an example within the limits of test set 2.
std::vector<TestFiles> examples_for(std::size_t set, const std::string& name, const Path& folder) {
  std::vector<TestFiles> examples;
  for (TestFiles& test : plain_tests_in(folder / "problem_statement")) {
    const int number = text::leading_number(text::after(test.name, "sample_ts")).value_or(1);
    if (!text::contains(test.name, "sample") || std::cmp_not_equal(number, set)) continue;
    test.name = set > 1 && examples.empty() ? name : name + std::to_string(examples.size() + 1);
    examples.push_back(std::move(test));
  }
  return examples;
}

// The oldest pages have theirs only in a table.
std::vector<TestFiles> examples_in(const Passages& statement) {
  std::vector<DataFile> texts;
  for (const Passage& passage : statement) {
    if (passage.kind == Passage::Kind::sample) {
      texts.push_back(DataFile::of_text(passage.text + '\n'));
    }
  }
  if (texts.size() != 2) return {};
  return {{"sample/1", texts[0], texts[1]}};
}

void add_samples(const Passages& statement, Package& package) {
  const Path& folder = package.entry.folder;
  FileGroup samples{
      "sample", {"Samples", "예제"}, tests_in(folder / "data/sample", "sample/"), true};
  if (samples.tests.empty()) samples.tests = examples_for(1, "sample/", folder);
  if (samples.tests.empty()) samples.tests = examples_in(statement);
  if (samples.tests.empty()) return;
  for (TestFiles& test : samples.tests) test.is_example = true;
  // Old samples have cases of every set's size, so a program for the first set may fail them.
  package.grading.parts.emplace_back(grading_of(samples, Grading::Rule::all_or_nothing))
      .is_ignored = true;
  package.sets.push_back(std::move(samples));
}

void add_secret_sets(Package& package) {
  const Path secret = package.entry.folder / "data/secret";
  std::vector<Path> folders = folders_in(secret);
  std::ranges::sort(folders, is_naturally_before);
  if (!tests_in(secret, "").empty()) folders.insert(folders.begin(), secret);
  for (std::size_t number = 0; const Path& folder : folders) {
    const std::string name = folder.lexically_relative(secret.parent_path());
    FileGroup set{name, title_of(++number), tests_in(folder, name + '/')};
    if (set.tests.empty()) set.tests = {{name + "/1", DataFile::at(folder / "1.in")}};
    const double each =
        Settings(folder / "testdata.yaml").number("accept_score", 0, 1e9).value_or(0);
    const double points = each * static_cast<double>(set.tests.size());
    if (number > 1) {
      for (TestFiles& example : examples_for(number, name + "/sample", package.entry.folder)) {
        example.is_example = true;
        set.tests.insert(set.tests.begin(), std::move(example));
      }
    }
    add_set(std::move(set), points, package);
  }
}

// The interactor makes its own cases from the set's number, and the archive has no points for them.
void add_interactive_sets(std::size_t count, Package& package) {
  for (std::size_t index = 0; index < count; ++index) {
    const std::string name = text::format("secret/subtask{}", index + 1);
    add_set({name, title_of(index + 1), {{.name = name + "/1", .flags = {std::to_string(index)}}}},
            0, package);
  }
}

void apply(const StatedLimits& limits, Package& package) {
  package.memory_mb = limits.memory_mb.value_or(package.memory_mb);
  package.seconds = kUsualSeconds;
  bool has_guessed = false;
  for (std::size_t index = 0; FileGroup & set : package.sets) {
    set.seconds = limits.seconds_of(set.is_sample ? 0 : index++);
    has_guessed |= !set.seconds;
  }
  if (!has_guessed) return;
  package.warnings.push_back(
      say("the statement gives no time limit, so the default is {:g} s; --time-limit sets another",
          "지문에 시간 제한이 없어 기본값은 {:g}초입니다. --time-limit으로 바꿀 수 있습니다",
          kUsualSeconds));
}

}  // namespace

bool is_googles(const Settings& problem, const Path& folder) {
  const bool looks_like_theirs =
      is_file(folder / "problem_statement/problem.html") || problem.has("output_validator_flags");
  return (problem.name("author") == "Google" && looks_like_theirs) ||
         text::contains_any(problem.whole_text(), {"does not follow problemtools",
                                                   "best-effort conversion to problemtools"});
}

void read_google(const Settings& problem, Package& package) {
  const Words flags =
      problem.words("output_validator_flags").value_or(read_validation(problem, package));
  if (problem.has("output_validator_flags")) package.flags_setting.key = "output_validator_flags";
  const Passages statement = passages_of_statement(package);
  const StatedLimits limits = limits_in(statement);
  package.checker_seconds = kCheckerSeconds;
  if (!package.is_interactive) add_samples(statement, package);
  const bool goes_on = Settings(package.entry.folder / "data/secret/testdata.yaml")
                           .one_of("on_reject", {"break", "continue"}) == "continue";
  package.grading.parts.push_back(
      {.passes = Grading::Passes::always, .stops_at_failure = !goes_on});
  if (package.is_interactive) {
    add_interactive_sets(std::max<std::size_t>(1, limits.sets.size()), package);
  } else {
    add_secret_sets(package);
  }
  if (package.grading.parts.back().parts.empty() && !package.sets.empty()) {
    // With nothing else to go by, the samples count.
    package.grading.parts.front().is_ignored = false;
  }
  apply(limits, package);
  if (!package.checkers.empty()) return;
  for (FileGroup& set : package.sets) {
    for (TestFiles& test : set.tests) test.flags = flags;
  }
}

}  // namespace upsolve::catalogue
