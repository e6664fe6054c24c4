// What is being diagnosed: a program, the test that it failed, and how to try it on other inputs.
#pragma once

#include <functional>
#include <future>
#include <optional>
#include <string>

#include "judge/judge.hpp"
#include "problem/input_model.hpp"

namespace upsolve::diagnose {

using builtin::Cases;
using problem::CaseSpan;

// A build that is being made on another thread.
using PendingBuild = std::shared_future<std::optional<sandbox::Path>>;

struct Oracle {
  std::function<judge::Trial(CaseSpan cases, const sandbox::Limits& limits)> try_cases;
  // One right output; empty if none is known.
  std::function<std::string(CaseSpan cases)> answer;
};

struct Subject {
  const problem::InputModel& model;
  Oracle oracle;
  language::Program& program;
  const judge::Failure& failure;
  judge::OnStep on_step;
  // Only a built-in problem has known mistakes, and cases of any size to measure growth on.
  const problem::Task* built_in = nullptr;

  [[nodiscard]] const builtin::AnyDefinition& problem() const { return *built_in->problem; }
  [[nodiscard]] judge::Verdict verdict() const { return failure.trial.ruling.verdict; }
  [[nodiscard]] Cases failing_cases() const {
    text::Source input = text::Source::open(failure.input.path());
    return model.cases_of(input);
  }
};

}  // namespace upsolve::diagnose
