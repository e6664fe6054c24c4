#pragma once

#include <span>

#include "problem/any_problem.hpp"

namespace upsolve {

// The problems that CMakeLists.txt lists, in its order.
std::span<const problem::AnyProblem* const> catalogue();

}  // namespace upsolve
