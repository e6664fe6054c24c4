// Rules about where a value is in its array or grid.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "input/description/declarations.hpp"

namespace upsolve::description {

// The repeats that so many subscripts run over, the outermost first. Past a variable's own sides
// they are those that it is in. Empty if it has too few.
std::vector<int> axes_of(const Variable& variable, std::size_t subscripts);

// It holds once that cell has a value.
inline Relation existence_of(const Expression& cell) { return {cell, Comparison::equal, cell}; }
// It holds while the grid's cell that is being chosen is in the zone.
Relation zone_guard(const Description& description, const Variable& grid, Zone zone);

// These throw InputError where the variable has not the shape for it.
void require_symmetry(const Position& place, int variable, Declarations& declared);
void require_palindrome(const Position& place, int variable, Declarations& declared);
void require_border(const Token& value, int variable, Declarations& declared);

}  // namespace upsolve::description
