// Finds out whether a package can be judged with, by trying its checker on its own answers and on
// spoiled ones.
#pragma once

#include <optional>
#include <vector>

#include "catalogue/package.hpp"

namespace upsolve::catalogue {

struct Verification {
  bool loads = false;
  // The rest is known only if it loads.
  std::optional<Layout> layout{};
  bool is_interactive = false;
  // Tests that lack a file.
  Words missing{};
  // Nothing where there was none to try, as with an interactor.
  std::optional<bool> accepts_answers{};
  std::optional<bool> rejects_spoiled{};
  // Why it cannot be judged.
  std::optional<Message> fault{};
  // What is odd, and does not keep it from being judged.
  std::vector<Message> notes{};
};

// Throws only SystemError and Interrupted.
Verification verify(const Path& folder);

}  // namespace upsolve::catalogue
