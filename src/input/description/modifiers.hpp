// Words such as `sorted`, which may follow a value or stand on a line with its name.
#pragma once

#include <optional>

#include "input/description/declarations.hpp"

namespace upsolve::description {

struct Modifier {
  enum class Kind { distinct, order, even, odd, balanced, symmetric, palindrome };

  Kind kind;
  // For an order, of each value with the one before it.
  Comparison comparison = Comparison::at_least;
  Position place{};
};

// Nothing, and the cursor stays, if none comes next.
std::optional<Modifier> take_modifier(Cursor& cursor);

// These throw InputError where it makes no sense.
void apply(const Modifier& modifier, int variable, Declarations& declared);
// No two turns of the repeat agree in all of the variables.
void require_distinct_rows(const Position& place, int repeat, std::vector<int> variables,
                           Declarations& declared);

}  // namespace upsolve::description
