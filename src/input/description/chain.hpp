// Parses comparisons as a statement writes them.
#pragma once

#include <vector>

#include "input/description/formula.hpp"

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

}  // namespace upsolve::description
