#pragma once

#include <span>
#include <string_view>

#include "problem/any_problem.hpp"

namespace upsolve {

// The problems that CMakeLists.txt lists, in its order.
std::span<const problem::AnyProblem* const> catalogue();

// The text of its solve.cpp.
std::string_view readable_source(const problem::AnyProblem& problem);

}  // namespace upsolve
