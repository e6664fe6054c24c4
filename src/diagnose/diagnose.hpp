// Finds out why a program failed a test.
#pragma once

#include <optional>

#include "diagnose/diagnosis.hpp"
#include "judge/judge.hpp"
#include "problem/input_model.hpp"

namespace upsolve::diagnose {

// `format`, which may be null, describes the inputs of a task that is not a built-in problem.
// Without a budget it takes up to about 4 s, or 18 s for a slow program. On a signal it returns
// what it has found so far; any other interruption is thrown on.
Diagnosis diagnose(const problem::Task& task, const problem::InputModel* format,
                   language::Program& program, const judge::Failure& failure,
                   std::optional<double> budget_seconds, const judge::OnStep& on_step);

}  // namespace upsolve::diagnose
