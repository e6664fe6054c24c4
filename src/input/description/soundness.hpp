// Refuses the rules that, once the ranges are known, turn out to say nothing or the impossible.
#pragma once

#include <span>

#include "input/description/declarations.hpp"

namespace upsolve::description {

// `reach` holds what each variable can be. Throws InputError.
void require_sound(const Description& description, std::span<const FixedPlace> fixed_places,
                   std::span<const Interval> reach);

}  // namespace upsolve::description
