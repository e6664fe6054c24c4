// From a description's text to what it says.
#pragma once

#include <span>
#include <string_view>

#include "input/description/declarations.hpp"
#include "input/description/lines.hpp"

namespace upsolve::description {

// Throws InputError, with no name for the source.
Description parsed(std::string_view text);

// Its steps. First come the lines that say what is where in the input.
void add_layout(std::span<const Line> lines, Declarations& declared);
// Then each of the limits: comparisons, sums, and lines such as `distinct A`.
void add_constraint(const Constraint& constraint, Declarations& declared);

}  // namespace upsolve::description
