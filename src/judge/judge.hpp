// Builds a program and takes it through a task's tests.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/verdict.hpp"
#include "language/builder.hpp"
#include "language/program.hpp"
#include "problem/problem.hpp"

namespace upsolve::judge {

struct Options {
  bool samples_only = false;
  // Instead of the contest's.
  std::optional<double> seconds{};
  std::optional<int> memory_mb{};
};

struct TestResult {
  std::string name;
  Verdict verdict;
  sandbox::Record record;
  Message message;
};

// A test whose files are not all there.
struct Unjudged {
  std::string name;
  Message reason;
};

struct GroupResult {
  const problem::Group* group;
  sandbox::Limits limits;
  std::vector<TestResult> tests{};
  std::vector<Unjudged> unjudged{};
  double earned = 0;

  // That of its first failure. Nothing if it was skipped, or passed only as far as it was judged.
  [[nodiscard]] std::optional<Verdict> verdict() const;
  [[nodiscard]] double slowest_seconds() const;
  [[nodiscard]] double score() const { return earned; }
};

// The test that gave the verdict.
struct Failure {
  const problem::Test* test;
  sandbox::MemoryFile input;
  sandbox::Limits limits;
  Trial trial;
  // For a wrong answer, the lines of the first case that differs. Both are empty for an
  // interactive test, and `expected` where no right output is known.
  std::string expected{};
  std::string got{};
  // The end of standard error, with the user's name for the source.
  std::string errors{};
};

struct Report {
  Verdict verdict = Verdict::accepted;
  // For any verdict but AC.
  Message message{};
  std::string compiler_output{};
  std::vector<GroupResult> groups{};
  std::optional<Failure> failure{};
  std::vector<Message> warnings{};
  double earned = 0;
  double available = 0;
  // Only the samples or one input were to be run.
  bool leaves_out_sets = false;

  [[nodiscard]] double score() const { return earned; }
  // 0 if nothing that was judged has points, and infinity if they have no bound.
  [[nodiscard]] double max_score() const { return available; }
  // Whether some tests could not be judged.
  [[nodiscard]] bool is_partial() const;
};

// Says what is going on, for a progress line.
using OnStep = std::function<void(const Message&)>;

struct Listener {
  OnStep on_step;
  std::function<void(const TestResult&)> on_test;
  // The one long step of a first build is about to start.
  std::function<void()> on_precompile;
};

class Judge {
 public:
  // The task and the builder must outlive the judge and its report.
  Judge(const problem::Task& task, const language::Builder& builder, const Options& options)
      : task_(task), builder_(builder), options_(options) {}

  // Throws SystemError and Interrupted, and UsageError if there is nothing to judge.
  Report run(const Listener& listener);

  // Null if it did not compile.
  [[nodiscard]] language::Program* program() { return program_ ? &*program_ : nullptr; }

 private:
  [[nodiscard]] sandbox::Limits limits_of(const problem::Group& group) const;
  void build(const Listener& listener, Report& report);
  void run_tests(language::Program& program, const problem::Grading& grading,
                 const Listener& listener, Report& report) const;
  void warn_of_names(Report& report) const;

  const problem::Task& task_;
  const language::Builder& builder_;
  Options options_;
  std::optional<language::Program> program_;
};

}  // namespace upsolve::judge
