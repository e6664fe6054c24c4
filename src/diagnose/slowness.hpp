// Explains TLE and MLE by measurement.
#pragma once

#include <optional>

#include "diagnose/advice.hpp"
#include "diagnose/diagnosis.hpp"
#include "diagnose/prober.hpp"

namespace upsolve::diagnose {

// How many times faster a program can be made without another method.
inline constexpr double kMostGainFromTuning = 10;

enum class GrowthIs { the_cause, not_the_cause, unknown };

// These fill in the diagnosis as they go. The second returns whether growth is the cause.
// With a `value_name`, the model is a ValueScaling's.
GrowthIs explain_time(const Subject& subject, const PendingBuild& sampled, double budget_seconds,
                      const std::optional<Message>& value_name, Diagnosis& diagnosis);
bool explain_memory(const Subject& subject, double budget_seconds, Diagnosis& diagnosis);

// For a program that is slow on an input, and yet passes it: how its time grows, and where it goes.
void add_time_remarks(const Subject& subject, double budget_seconds, Message& words);

// Adds the hottest few lines on this input, and returns advice to suit them.
std::optional<Advice> add_profile(const Subject& subject, const PendingBuild& sampled,
                                  const Cases& cases, double seconds, Diagnosis& diagnosis);

}  // namespace upsolve::diagnose
