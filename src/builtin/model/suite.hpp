// A built-in problem's tests: its samples, and each family of inputs at each test set's sizes.
#pragma once

#include <memory>
#include <vector>

#include "builtin/kit/any_definition.hpp"
#include "problem/test.hpp"
#include "text/source.hpp"

namespace upsolve::builtin {

using SharedChecker = std::shared_ptr<const problem::Checker>;

// Each set takes in the ones before it. The inputs are made only when they are asked for, and are
// the same on every machine.
std::vector<problem::Group> suite_of(const AnyDefinition& definition, const SharedChecker& checker);

// With the time limit of the first set that the input fits. Throws InputError if it is not one that
// the contest allows.
problem::Group group_for(const AnyDefinition& definition, const SharedChecker& checker,
                         text::Source& input);

}  // namespace upsolve::builtin
