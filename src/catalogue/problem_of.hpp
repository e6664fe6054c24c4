// A package in the model that all problems share, and what overrides its settings afterwards.
#pragma once

#include "catalogue/package.hpp"
#include "problem/problem.hpp"

namespace upsolve::catalogue {

problem::Problem problem_of(Package loaded);

// Also those that `group_for` makes from now on.
void change_groups(problem::Problem& problem, const std::function<void(problem::Group&)>& change);

// For all its tests and other inputs.
void check_with(const std::shared_ptr<const problem::Checker>& checker, problem::Problem& problem);
// For every group, and in place of any rule for working one out.
void set_time_limit(problem::Problem& problem, double seconds);
// With its warning.
void drop_time_rule(problem::Problem& problem);

}  // namespace upsolve::catalogue
