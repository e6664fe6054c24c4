// Builds a program and takes it through a task's tests.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "compile/builder.hpp"
#include "compile/program.hpp"
#include "judge/verdict.hpp"
#include "problem/task.hpp"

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
  run::Record record;
  Message message;
};

struct GroupResult {
  const problem::Group* group;
  run::Limits limits;
  std::vector<TestResult> tests{};

  // Nothing if it was skipped.
  [[nodiscard]] std::optional<Verdict> verdict() const;
  [[nodiscard]] double score() const { return verdict() == Verdict::accepted ? group->points : 0; }
};

// The test that ended the judging.
struct Failure {
  const problem::Test* test;
  run::MemoryFile input;
  run::Limits limits;
  Trial trial;
  // For a wrong answer, the lines of the first case that differs.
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

  [[nodiscard]] double score() const;
  // 0 if nothing that was judged has points.
  [[nodiscard]] double max_score() const;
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
  Judge(const problem::Task& task, const compile::Builder& builder, const Options& options)
      : task_(task), builder_(builder), options_(options) {}

  // The first failure ends it. Throws SystemError and Interrupted.
  Report run(const Listener& listener);

  // Null if it did not compile.
  [[nodiscard]] compile::Program* program() { return program_ ? &*program_ : nullptr; }

 private:
  [[nodiscard]] run::Limits limits_of(const problem::Group& group) const;
  void build(const Listener& listener, Report& report);
  void run_group(compile::Program& program, const Listener& listener, GroupResult& result,
                 Report& report) const;
  void explain(const compile::Program& program, Failure& failure) const;
  void warn_of_names(Report& report) const;

  const problem::Task& task_;
  const compile::Builder& builder_;
  Options options_;
  std::optional<compile::Program> program_;
};

}  // namespace upsolve::judge
