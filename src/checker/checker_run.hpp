// Reads a checker's verdict out of how it ended and what it wrote, and tells a verdict from a
// failure of the checker itself.
#pragma once

#include <string>

#include "catalogue/package.hpp"

namespace upsolve::catalogue {

// In the feedback folder.
inline constexpr const char* kStatusFile = "status.txt";

struct CheckerRun {
  // The checker's, for messages.
  std::string name;
  Layout layout;
  bool is_interactor;
  const sandbox::Outcome& outcome;
  Path feedback;
};

// These throw CheckerError.

// Status 42 or 43, with judgemessage.txt, score.txt and the like.
problem::Assessment read_kattis_verdict(const CheckerRun& run, bool gives_scores);
// Status 0 or 1 with the reason on standard error; or else 0, and the status file.
problem::Assessment read_googles_verdict(const CheckerRun& run, bool writes_status);

}  // namespace upsolve::catalogue
