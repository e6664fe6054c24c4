// The helpers that a user names for `judge` or `stress`.
#pragma once

#include <optional>
#include <string>

#include "problem/problem.hpp"

namespace upsolve::app {

// Source files.
struct GivenPrograms {
  std::optional<std::string> reference{};
  std::optional<std::string> validator{};
  std::optional<std::string> generator{};
  std::optional<std::string> checker{};
  // Without one, the checker's code tells.
  std::optional<std::string> checker_protocol{};
  // More places for the checker's headers.
  sandbox::Paths folders{};

  [[nodiscard]] bool is_empty() const { return !reference && !validator && !generator && !checker; }

  // Throws UsageError.
  void require_valid() const;
  // Each takes the place of the problem's own of that kind. Throws InputError and UsageError.
  void put_into(problem::Problem& problem) const;
};

}  // namespace upsolve::app
