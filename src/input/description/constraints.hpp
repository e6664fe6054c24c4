// Parses what a statement lists under its limits: comparisons, sums, and lines such as `distinct
// A`.
#pragma once

#include "input/description/draft.hpp"
#include "input/description/lines.hpp"

namespace upsolve::description {

// The draft has its whole layout. Throws InputError.
void add_constraint(const Constraint& constraint, Draft& draft);

}  // namespace upsolve::description
