// Reads a checker's verdict out of how it ended and what it wrote, and tells a verdict from a
// failure of the checker itself.
#pragma once

#include "checker/protocol.hpp"
#include "problem/checker.hpp"

namespace upsolve::checker {

// In the feedback folder.
inline constexpr const char* kStatusFile = "status.txt";

struct CheckerRun {
  const ProgramSpec& spec;
  const sandbox::Outcome& outcome;
  Path feedback;
  bool writes_status;
};

// Throws CheckerError.
problem::Assessment read_verdict(const CheckerRun& run);

}  // namespace upsolve::checker
