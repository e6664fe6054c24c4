// Ranges of whole numbers, which may be so wide that even `high - low` overflows.
#pragma once

#include <algorithm>
#include <cstdint>

namespace upsolve::tree {

using Number = std::int64_t;

// Both ends are included.
struct Range {
  Number low = 0;
  Number high = 0;

  [[nodiscard]] bool holds(Number value) const { return value >= low && value <= high; }
  [[nodiscard]] Number nearest(Number value) const { return std::max(low, std::min(value, high)); }
  [[nodiscard]] Number plainest() const { return nearest(0); }
  // `high - low`.
  [[nodiscard]] std::uint64_t width() const {
    return static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
  }
  [[nodiscard]] Number above_low(std::uint64_t by) const {
    return static_cast<Number>(static_cast<std::uint64_t>(low) + std::min(by, width()));
  }
  [[nodiscard]] Number below_high(std::uint64_t by) const {
    return above_low(width() - std::min(by, width()));
  }
  // Its part within `reach` of one of its values.
  [[nodiscard]] Range around(Number centre, std::uint64_t reach) const {
    return {Range{low, centre}.below_high(reach), Range{centre, high}.above_low(reach)};
  }
  [[nodiscard]] Range around_plainest(std::uint64_t reach) const {
    return around(plainest(), reach);
  }
  // Unless that would leave nothing.
  void narrow(Number from, Number to) {
    if (std::max(low, from) <= std::min(high, to)) {
      *this = {std::max(low, from), std::min(high, to)};
    }
  }
};

}  // namespace upsolve::tree
