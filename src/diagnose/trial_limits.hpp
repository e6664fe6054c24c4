// How long a diagnosis may take, and the limits for the runs that it makes.
#pragma once

#include "diagnose/subject.hpp"

namespace upsolve::diagnose {

double usual_budget(const Subject& subject);

// A smaller input that takes much longer than the test did has met another fault.
sandbox::Limits probing_limits(const Subject& subject);

// Whether the verdict is TLE or MLE.
bool is_too_costly(const Subject& subject);

}  // namespace upsolve::diagnose
