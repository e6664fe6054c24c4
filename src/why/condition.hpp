// When the program fails: a short condition that the failing inputs meet, and the passing ones do
// not.
#pragma once

#include "why/survey.hpp"

namespace upsolve::why {

// It is chosen on some samples and tested on others, for which the survey takes more. It holds if
// 90% of those with it fail, and at most 2% of those without.
std::optional<diagnose::Condition> find_condition(Survey& survey, double seconds);

}  // namespace upsolve::why
