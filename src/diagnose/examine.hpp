// Shrinks a failure, and then looks for its cause on the smallest input.
#pragma once

#include <optional>

#include "diagnose/diagnosis.hpp"
#include "diagnose/subject.hpp"

namespace upsolve::diagnose {

// The budget and cancelling are as for `diagnose`.
Diagnosis examine(const Subject& subject, std::optional<double> budget_seconds);

// What the failing test shows as it is: the line of a crash, undefined behaviour, or the hot lines.
Diagnosis examine_whole(const Subject& subject);

}  // namespace upsolve::diagnose
