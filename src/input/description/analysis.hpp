// Works out what follows from a description's constraints before any input is made.
#pragma once

#include <span>
#include <vector>

#include "input/description/declarations.hpp"

namespace upsolve::description {

// Gives each variable its range, bounds and conditions, and finds the sizes and the cases. Throws
// InputError for a variable that has no range, or an empty one.
Description analysed(Declarations declared);

// Whether any of the cases make an input, as long as no sum gets too large. `reach` holds what each
// variable can be.
bool has_independent_cases(const Description& description, std::span<const Interval> reach);

// Refuses the rules that, once the ranges are known, turn out to say nothing or the impossible.
// `reach` holds what each variable can be. Throws InputError.
void require_sound(const Description& description, std::span<const FixedPlace> fixed_places,
                   std::span<const Interval> reach);

// An extent makes an input large: it is the length of a repeat, or what other values count up to,
// such as a field's width. This is how large each may be in an input of `cases` cases that has no
// more than kMostValues values, and none beyond `size`. The `lead` goes first, and the others share
// what room is left.
std::vector<Number> caps_for(const Description& description, Number size, Number cases, int lead);

}  // namespace upsolve::description
