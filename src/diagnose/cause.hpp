// Looks for the cause of a failure, with each detector that has what it needs.
#pragma once

#include "diagnose/detectors/detectors.hpp"

namespace upsolve::diagnose {

// Adds what it finds as it goes. Throws OutOfTime.
void find_cause(const Inquiry& inquiry, Diagnosis& diagnosis);

}  // namespace upsolve::diagnose
