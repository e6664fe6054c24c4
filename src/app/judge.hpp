// Judging a program: its tests, a search for a counterexample, and the cause of a failure.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/given_programs.hpp"
#include "app/inferred.hpp"
#include "diagnose/search.hpp"
#include "judge/judging.hpp"
#include "judge/report.hpp"
#include "why/why.hpp"

namespace upsolve::app {

struct ProblemRequest {
  // A name or a folder.
  std::string problem;
  // A file, or "-" for standard input. It takes the place of the tests.
  std::optional<std::string> input{};
  // A file that describes the inputs of a problem that has no model of them.
  std::optional<std::string> format{};
  GivenPrograms programs{};
  // What is to be judged. If it is only a function, the tests may be its arguments.
  std::optional<judge::Submission> submission{};
};

// Throws UsageError and InputError.
problem::Problem problem_to_judge(const ProblemRequest& request);

struct JudgeRequest {
  judge::Submission submission;
  bool samples_only = false;
  bool diagnoses = true;
  std::optional<double> diagnosis_seconds{};
  // For the search that follows the tests. Without a time it makes one round.
  std::optional<double> search_seconds{};
  std::uint64_t seed = 1;
  // Also the tests after a failure.
  bool runs_all = false;
  why::Options why{};
};

// Plain data, to keep or to send.
struct JudgeResult {
  std::string problem_name;
  Message title;
  std::string language;
  judge::SourceText source;
  judge::Report report;
  diagnose::Diagnosis diagnosis{};
  // A shell command that judges the source on the smallest input; empty if there is none.
  std::string replay{};
  // What names the problem in a shell's command.
  std::string problem_word{};
  // If the tests passed and one was made. It is also the last test of the report.
  std::optional<diagnose::SearchReport> search{};
  // If the search's inputs or the smallest failing one are legal only by this.
  std::optional<InferredFormat> inferred{};
  // Of a function's parameters, and those of them that stay within the examples' values.
  std::vector<std::string> input_names{};
  std::vector<std::string> guessed_limits{};
  // Its number in the history, and the name under which the smallest input is kept.
  std::optional<std::int64_t> attempt{};
  std::string kept_as{};
};

// Any of these may be left out.
struct JudgeListener {
  judge::OnStep on_step{};
  std::function<void(const judge::TestResult&)> on_test{};
  // The result may have no diagnosis yet.
  std::function<void(const JudgeResult&)> on_verdict{};
  // For one that should not wait. It is among the report's too.
  std::function<void(const Message&)> on_warning{};
  // After the verdict, whenever the diagnosis has grown and may still grow.
  std::function<void(const JudgeResult&)> on_finding{};
};

// Many may run at once, also on one problem, each with a host of its own. Once there is a verdict,
// cancelling only cuts the diagnosis short. Throws InputError, UsageError, SystemError and
// Cancelled.
JudgeResult judge_program(const problem::Problem& stated, const JudgeRequest& request,
                          const sandbox::Host& host, const JudgeListener& listener = {});

}  // namespace upsolve::app
