// Parses the lines that say what comes where in the input.
#pragma once

#include <span>

#include "format/draft.hpp"
#include "format/lines.hpp"

namespace upsolve::format {

// Throws InputError.
void add_layout(std::span<const Line> lines, Draft& draft);

}  // namespace upsolve::format
