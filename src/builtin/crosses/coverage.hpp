// What `largest_crosses` and `bare_stars` work out, for a checker: in two passes each, and in four
// bytes a cell.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "algo/run_lengths.hpp"
#include "machine/workspace.hpp"

namespace upsolve::crosses {

class Coverage {
 public:
  // `stars` must outlive it.
  explicit Coverage(const algo::Flags& stars);

  [[nodiscard]] int largest(int row, int col) const {
    return std::max<int>(0, largest_[index(row, col)]);
  }
  // At most the largest.
  void place(int row, int col, int size) {
    Size& placed = placed_[index(row, col)];
    placed = std::max(placed, static_cast<Size>(size));
  }
  void place_all_largest() { std::swap(largest_, placed_); }

  // The index of the first star that no placed cross covers. It is of no use afterwards.
  [[nodiscard]] std::optional<std::int64_t> first_bare_star() &&;

 private:
  // No size passes 5,000.
  using Size = std::int16_t;

  [[nodiscard]] std::size_t index(int row, int col) const {
    return static_cast<std::size_t>(row) * stars_.cols() + col;
  }

  const algo::Flags& stars_;
  machine::Scratch scratch_;
  Size* largest_;
  Size* placed_;
};

}  // namespace upsolve::crosses
