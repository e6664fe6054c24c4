// The result of running a problem's tests. It is plain data, and outlives the judging.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include "judge/doubt.hpp"
#include "problem/test.hpp"

namespace upsolve::judge {

// A source as it was judged.
struct SourceText {
  // As the user typed it.
  std::string path{};
  std::string text{};

  static SourceText of(const language::SourceFile& file) { return {file.path, file.text}; }
};

struct TestResult {
  std::string name;
  Verdict verdict;
  sandbox::Record record;
  Message message;
  // False for a failure that is only a warning.
  bool counts = true;
  // It does not count either, and has not been passed.
  bool is_doubted = false;

  [[nodiscard]] bool has_failed() const { return counts && verdict != Verdict::accepted; }
};

// A test whose files are not all there, or that has no answer.
struct Unjudged {
  std::string name;
  Message reason;
  // For one of the user's own that ran well and has no answer: the starts of what it was given and
  // what it printed.
  std::string input{};
  std::optional<std::string> got{};
  // The result is whole without one of the user's own that merely has no sure answer.
  bool is_missed = true;
};

struct GroupResult {
  std::string name;
  Message title;
  // See problem::Group.
  double points = 0;
  bool is_test_set = true;
  bool is_sample = false;
  sandbox::Limits limits{};
  // Of all its tests, run or not.
  std::vector<std::string> test_names{};
  std::vector<TestResult> tests{};
  std::vector<Unjudged> unjudged{};
  double score = 0;
  bool is_own = false;

  // That of its first failure. Nothing if it was skipped, or passed only as far as it was judged.
  [[nodiscard]] std::optional<Verdict> verdict() const {
    for (const TestResult& test : tests) {
      if (test.has_failed()) return test.verdict;
    }
    if (tests.empty() || !unjudged.empty() || is_doubted()) return std::nullopt;
    return Verdict::accepted;
  }

  [[nodiscard]] bool is_doubted() const {
    return std::ranges::any_of(tests, &TestResult::is_doubted);
  }

  [[nodiscard]] double slowest_seconds() const {
    double slowest = 0;
    for (const TestResult& test : tests) {
      if (test.counts) slowest = std::max(slowest, test.record.cpu_seconds);
    }
    return slowest;
  }
};

// What there is to show of the test that gave the verdict.
struct FailedTest {
  std::string name{};
  sandbox::Limits limits{};
  problem::InputHint input_hint{};
  // The first lines of a stored test.
  std::string input{};
  // For a wrong answer, the lines of the first case that differs. Both are empty for an
  // interactive test, and `expected` where no right output is known.
  std::string expected{};
  std::string got{};
  // The end of standard error, with the user's name for the source, and of the dialogue.
  std::string errors{};
  std::string dialogue{};
};

struct Report {
  Verdict verdict = Verdict::accepted;
  // For any verdict but AC.
  Message message{};
  std::string compiler_output{};
  std::vector<GroupResult> groups{};
  std::optional<FailedTest> failure{};
  // The first of each kind.
  std::vector<Doubt> doubts{};
  std::vector<Message> warnings{};
  double score = 0;
  // 0 if nothing that was judged has points, and infinity if they have no bound.
  double max_score = 0;
  // Only the samples or one input were to be run.
  bool leaves_out_sets = false;
  // Inputs were also made for it, and answered by a reference.
  bool is_searched = false;
  // That search tried every legal input.
  bool is_exhaustive = false;
  // A warning names files that may be tests, and were not judged.
  bool leaves_out_tests = false;

  [[nodiscard]] bool has_run() const {
    return std::ranges::any_of(groups, [](const GroupResult& one) { return !one.tests.empty(); });
  }

  [[nodiscard]] bool has_unjudged() const {
    if (leaves_out_tests) return true;
    return std::ranges::any_of(groups, [](const GroupResult& one) {
      return std::ranges::any_of(one.unjudged, &Unjudged::is_missed);
    });
  }

  void add_doubt(Doubt doubt) {
    const auto is_alike = [&](const Doubt& one) { return one.oddity.kind == doubt.oddity.kind; };
    if (std::ranges::none_of(doubts, is_alike)) doubts.push_back(std::move(doubt));
  }

  // Nothing has surely failed, and something may have.
  [[nodiscard]] bool is_in_doubt() const { return verdict == Verdict::accepted && !doubts.empty(); }

  // All was to be run, and yet only samples were.
  [[nodiscard]] bool rests_on_samples() const {
    return verdict == Verdict::accepted && !leaves_out_sets &&
           std::ranges::all_of(
               groups, [](const GroupResult& one) { return one.is_sample || one.tests.empty(); });
  }

  // Sums of fractions miss their bound by a little.
  [[nodiscard]] bool lacks_points() const {
    return std::isfinite(max_score) && score < max_score - 1e-9;
  }

  [[nodiscard]] bool is_partial() const {
    return has_unjudged() || rests_on_samples() || is_in_doubt();
  }
};

}  // namespace upsolve::judge
