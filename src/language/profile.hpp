// Finds the lines that a program spends its time on, by sampling from inside it. That needs neither
// perf nor special rights, and works on a program that has to be stopped.
#pragma once

#include <optional>
#include <vector>

#include "diagnose/diagnosis.hpp"
#include "diagnose/prober.hpp"
#include "language/stacks.hpp"

namespace upsolve::diagnose {

// Nothing for a language that has no sampler. Safe on any thread.
std::optional<sandbox::Path> build_sampled(const language::Builder& builder);

// Every line that was sampled, the hottest first; none if there were too few samples to tell.
std::vector<HotSpot> profile(const Subject& subject, const sandbox::Path& build, const Cases& cases,
                             double seconds);

// A sample counts for the innermost line of the user's own.
std::vector<HotSpot> hot_spots_of(const std::vector<language::Stack>& stacks);

}  // namespace upsolve::diagnose
