// Finds out why a program failed a test.
#pragma once

#include <optional>

#include "diagnose/diagnosis.hpp"
#include "judge/judge.hpp"

namespace upsolve::diagnose {

// Without a budget it takes up to about 4 s, or 18 s for a slow program. On a signal it returns
// what it has found so far; any other interruption is thrown on.
Diagnosis diagnose(const problem::Task& task, compile::Program& program,
                   const judge::Failure& failure, std::optional<double> budget_seconds,
                   const judge::OnStep& on_step);

}  // namespace upsolve::diagnose
