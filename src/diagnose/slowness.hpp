// Explains TLE and MLE by measurement.
#pragma once

#include <optional>

#include "diagnose/advice.hpp"
#include "diagnose/diagnosis.hpp"
#include "diagnose/prober.hpp"

namespace upsolve::diagnose {

// These fill in the diagnosis as they go, and return whether growth accounts for the failure.
bool explain_time(const Subject& subject, const PendingBuild& sampled, double budget_seconds,
                  Diagnosis& diagnosis);
bool explain_memory(const Subject& subject, double budget_seconds, Diagnosis& diagnosis);

// Adds the hottest few lines on this input, and returns advice to suit them.
std::optional<Advice> add_profile(const Subject& subject, const PendingBuild& sampled,
                                  const Cases& cases, double seconds, Diagnosis& diagnosis);

}  // namespace upsolve::diagnose
