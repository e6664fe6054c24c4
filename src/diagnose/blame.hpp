// Makes the first failing input as small as it can, and finds out what goes wrong on it.
#pragma once

#include "diagnose/inputs.hpp"
#include "diagnose/search.hpp"

namespace upsolve::stress {

// For a round in which the program, the reference or the checker failed. Sets the verdict, the
// message and the fault.
void blame(const Plan& plan, Comparer& comparer, Input input, const Round& round,
           const judge::OnStep& on_step, Report& report);

}  // namespace upsolve::stress
