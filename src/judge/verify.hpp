// Finds out whether a problem can be judged with, by trying its checker on its own answers and on
// spoiled ones.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "problem/problem.hpp"

namespace upsolve::judge {

struct Verification {
  bool loads = false;
  // The rest is known only if it loads.
  bool is_interactive = false;
  // Tests that lack a file.
  std::vector<std::string> missing{};
  // Nothing where there was none to try, as with an interactor.
  std::optional<bool> accepts_answers{};
  std::optional<bool> rejects_spoiled{};
  // Why it cannot be judged.
  std::optional<Message> fault{};
  // What is odd, and does not keep it from being judged.
  std::vector<Message> notes{};
};

// For a problem whose tests have answer files. Throws only SystemError and Cancelled.
Verification verify(const problem::Problem& problem, const sandbox::Host& host);

}  // namespace upsolve::judge
