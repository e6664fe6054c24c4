#pragma once

#include <string_view>

#include "problem/any_problem.hpp"

namespace upsolve::library {

// Throws UsageError, with a suggestion, for an unknown name.
const problem::AnyProblem& problem_named(std::string_view name);

}  // namespace upsolve::library
