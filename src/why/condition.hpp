// When the program fails: a short condition that the failing inputs meet, and the passing ones do
// not.
#pragma once

#include "why/survey.hpp"

namespace upsolve::why {

// It is chosen on some samples and tested on others, for which the survey takes more. It is the
// diagnosis's `condition` if 90% of those with it fail, and at most 2% of those without. One that
// is only needed for a failure is among its symptoms.
void find_condition(Survey& survey, double seconds, diagnose::Diagnosis& diagnosis);

}  // namespace upsolve::why
