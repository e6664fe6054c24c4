// The limits that a Code Jam or Kick Start statement gives in words.
#pragma once

#include <optional>
#include <vector>

#include "catalogue/statements/prose.hpp"

namespace upsolve::catalogue {

struct StatedLimits {
  std::optional<double> seconds{};
  std::optional<int> memory_mb{};
  // For each test set that has a heading, the time limit under it.
  std::vector<std::optional<double>> sets{};

  // `set` counts from 0. Nothing where the statement says "TBD", or nothing at all.
  [[nodiscard]] std::optional<double> seconds_of(std::size_t set) const;
};

StatedLimits limits_in(const Passages& statement);

}  // namespace upsolve::catalogue
