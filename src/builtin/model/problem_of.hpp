// A built-in problem in the model that all problems share.
#pragma once

#include "builtin/kit/any_definition.hpp"
#include "problem/problem.hpp"

namespace upsolve::builtin {

problem::Problem problem_of(const AnyDefinition& definition, machine::Isa isa);

}  // namespace upsolve::builtin
