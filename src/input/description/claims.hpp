// Turns a comparison into rules, each of which is checked when its last value is chosen.
#pragma once

#include <vector>

#include "input/description/chain.hpp"
#include "input/description/declarations.hpp"
#include "input/description/lines.hpp"

namespace upsolve::description {

// Those variables that are on the constraint's own lines, or all if none is.
std::vector<int> nearest(std::vector<int> ids, const Constraint& constraint,
                         const Declarations& declared);

// These throw InputError.
//
// It is to hold wherever all the conditions do. False if its values are never known together.
bool add_claim(const Claim& claim, const std::vector<Claim>& conditions,
               const Constraint& constraint, Declarations& declared);
void add_sum(const Term& sum, Comparison comparison, const Term& limit,
             const Constraint& constraint, Declarations& declared);

}  // namespace upsolve::description
