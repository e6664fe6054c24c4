// Parses what a statement lists under its limits: comparisons, sums, and lines such as `distinct
// A`.
#pragma once

#include "format/draft.hpp"
#include "format/lines.hpp"

namespace upsolve::format {

// The draft has its whole layout. Throws InputError.
void add_constraint(const Constraint& constraint, Draft& draft);

}  // namespace upsolve::format
