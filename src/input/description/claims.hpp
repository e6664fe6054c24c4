// Parses comparisons, and turns them into rules that are checked when their last value is chosen.
#pragma once

#include <vector>

#include "input/description/declarations.hpp"
#include "input/description/lines.hpp"

namespace upsolve::description {

struct Term {
  Formula formula;
  bool is_sum = false;
  bool is_over_cases = false;
};

// As in 1 <= L, R <= N: comparisons between lists of terms.
struct Chain {
  std::vector<std::vector<Term>> links;
  std::vector<Comparison> comparisons;
};

// Up to the comma before the next chain. Throws InputError.
Chain take_chain(Cursor& cursor);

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
