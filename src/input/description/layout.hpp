// Parses the lines that say what comes where in the input.
#pragma once

#include <span>

#include "input/description/declarations.hpp"
#include "input/description/lines.hpp"

namespace upsolve::description {

// Throws InputError.
void add_layout(std::span<const Line> lines, Declarations& declared);

}  // namespace upsolve::description
