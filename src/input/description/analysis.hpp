// Works out what follows from a description's constraints before any input is made.
#pragma once

#include "input/description/declarations.hpp"

namespace upsolve::description {

// Gives each variable its range, bounds and conditions, and finds the sizes and the cases. Throws
// InputError for a variable that has no range, or an empty one.
Description analysed(Declarations declared);

}  // namespace upsolve::description
