// Finds the lines that a program spends its time on, by sampling from inside it. That needs neither
// perf nor special rights, and works on a program that has to be stopped.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "language/program.hpp"
#include "language/stacks.hpp"

namespace upsolve::language {

struct HotSpot {
  int line;
  std::string function;
  // The library function that most of this line's time is spent in, if there is one.
  std::string callee;
  double share;
};

// Nothing for a language that has no sampler. Safe on any thread.
std::optional<Path> build_sampled(const Builder& builder, const sandbox::Host& host);

// Every line that was sampled, the hottest first; none if there were too few samples to tell.
std::vector<HotSpot> profile(Program& sampled, const sandbox::MemoryFile& input,
                             const sandbox::Limits& limits);

// A sample counts for the innermost line of the user's own.
std::vector<HotSpot> hot_spots_of(const std::vector<Stack>& stacks);

}  // namespace upsolve::language
