// Finds out why a program failed an input.
#pragma once

#include <optional>

#include "diagnose/diagnosis.hpp"
#include "diagnose/subject.hpp"

namespace upsolve::diagnose {

// Without a budget it takes up to about 4 s, or 17 s for a slow program. If it is cancelled, it
// returns what it has found so far.
Diagnosis diagnose(const Subject& subject, std::optional<double> budget_seconds);

}  // namespace upsolve::diagnose
