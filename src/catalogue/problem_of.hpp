// A package in the model that all problems share.
#pragma once

#include "catalogue/package.hpp"
#include "problem/problem.hpp"

namespace upsolve::catalogue {

problem::Problem problem_of(Package loaded);

}  // namespace upsolve::catalogue
