// What is being diagnosed: a program, an input that it failed, and how to try it on others.
#pragma once

#include <future>
#include <optional>
#include <string>

#include "diagnose/answer_sheet.hpp"
#include "judge/failure.hpp"
#include "judge/judging.hpp"
#include "sandbox/cancel.hpp"

namespace upsolve::diagnose {

using problem::Cases;
using problem::CaseSpan;

// A build that is being made on another thread.
using PendingBuild = std::shared_future<std::optional<sandbox::Path>>;

struct Subject {
  const problem::Problem& problem;
  const problem::InputModel& model;
  language::Program& program;
  const judge::Failure& failure;
  judge::OnStep on_step;
  // Outputs are held against whichever of these there is. With neither, any output passes
  // that the checker cannot tell to be wrong.
  judge::Reference* reference = nullptr;
  const TestAnswers* test_answers = nullptr;
  // With it, an input fails only if it is no odder than the first.
  judge::DoubtFinder* doubt_finder = nullptr;
  // If it has one, the quick path for this program and this reference.
  const judge::Judging* screened_by = nullptr;

  // The judged program, with all that its problem supplies.
  static Subject of(const judge::Judging& judging, const judge::Failure& failure);

  [[nodiscard]] judge::Verdict verdict() const { return failure.trial.ruling.verdict; }
  [[nodiscard]] const problem::Checker& checker() const {
    return failure.test != nullptr ? *failure.test->checker : *problem.checker;
  }
  // An endless loop that prints is TLE on a large input, and OLE on a small one.
  [[nodiscard]] bool is_like_verdict(judge::Verdict other) const {
    return other == verdict() ||
           (verdict() == judge::Verdict::time_limit && other == judge::Verdict::output_limit);
  }
  // For a crash, that takes the same signal or exception.
  [[nodiscard]] bool has_same_verdict(const judge::Trial& trial) const;
  [[nodiscard]] bool has_same_fault(const judge::Trial& trial) const {
    return has_same_verdict(trial) && trial.ruling.symptom == failure.trial.ruling.symptom;
  }

  // Throws InputError if the input does not fit the model.
  [[nodiscard]] Cases failing_cases() const;
  [[nodiscard]] sandbox::MemoryFile file_of(CaseSpan cases) const {
    return sandbox::MemoryFile(model.input_of(cases));
  }

  [[nodiscard]] judge::Trial try_cases(CaseSpan cases, const sandbox::Limits& limits) const;
  [[nodiscard]] bool has_quick_path() const;
  // The same, but cases that pass may do so on the quick path. If it `is_rough`, so may those that
  // get a wrong answer, which is then not audited and must not be shown.
  [[nodiscard]] judge::Trial screen_cases(CaseSpan cases, const sandbox::Limits& limits,
                                          bool is_rough = false) const;
  // One right output; empty if none is known.
  [[nodiscard]] std::string expected(CaseSpan cases) const;

  // Starts to make a build of another kind, such as language::build_sanitized.
  template <class Build>
  [[nodiscard]] PendingBuild start(const Build& build, std::launch when) const {
    return std::async(when, build, std::cref(program.builder()), std::cref(program.host()));
  }
};

// Cancelling ends the work and keeps its results.
template <class Work>
void until_cancelled(const Work& work) {
  try {
    work();
  } catch (const sandbox::Cancelled&) {  // NOLINT(bugprone-empty-catch)
  }
}

}  // namespace upsolve::diagnose
