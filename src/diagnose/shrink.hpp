// Makes a failing input smaller, a step at a time, until no step keeps it failing.
#pragma once

#include "diagnose/prober.hpp"

namespace upsolve::diagnose {

// The prober keeps the result. Throws OutOfTime.
void shrink(Prober& prober, Evidence start);

}  // namespace upsolve::diagnose
