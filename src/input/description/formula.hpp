// An expression as it is written, before its names are looked up.
#pragma once

#include <vector>

#include "input/description/tokens.hpp"

namespace upsolve::description {

struct Formula {
  Position place;
  // A step's `variable` counts in `names`.
  Expression expression{};
  std::vector<Token> names{};

  [[nodiscard]] bool is_name() const { return expression.lone_variable() != kNone; }
};

// These throw InputError.
//
// As much as makes one.
Formula take_formula(Cursor& cursor);
// One side of a grid, where × parts the sides and multiplies nothing.
Formula take_side(Cursor& cursor);
// A name, a number, or what is in brackets.
Formula take_operand(Cursor& cursor);

}  // namespace upsolve::description
