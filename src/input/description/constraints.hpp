// Parses what a statement lists under its limits: comparisons, sums, and lines such as `distinct
// A`.
#pragma once

#include "input/description/declarations.hpp"
#include "input/description/lines.hpp"

namespace upsolve::description {

// The whole layout has been declared. Throws InputError.
void add_constraint(const Constraint& constraint, Declarations& declared);

}  // namespace upsolve::description
