// Looks for the edit, or the two, that mend the program; and failing that, for the lines where an
// edit helps.
#pragma once

#include "why/hints.hpp"

namespace upsolve::why {

// Sets the diagnosis's suspects and its fix, and may name its mistake.
void mend(Survey& survey, code::Hints hints, double seconds, diagnose::Diagnosis& diagnosis);

}  // namespace upsolve::why
