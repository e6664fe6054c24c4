// Give each kind one bit, and XOR the bits along a tour. A kind met twice cancels, so the kinds are
// all different exactly if as many bits are left as the tour has cells. With running XORs down the
// diagonals, each side of a tour is two look-ups. Try the longest tours first.
// O(N^2 * min(N, 50)^2).
#include <algorithm>
#include <bitset>

#include "builtin/dessert-cafe/dessert_cafe.hpp"

namespace upsolve::dessert_cafe {

namespace {

using KindSet = std::bitset<kKinds + 1>;

// The XOR of each cell and all above it on the diagonal that moves `sideways` as it goes down.
algo::Grid<KindSet> running_xors(const algo::Grid<int>& kinds, int sideways) {
  algo::Grid<KindSet> xors(kinds.rows(), kinds.cols());
  kinds.for_each([&](int row, int col) {
    xors(row, col) = xors.get_or(row - 1, col - sideways, {}).flip(kinds(row, col));
  });
  return xors;
}

}  // namespace

std::optional<Tour> longest_tour(const algo::Grid<int>& kinds) {
  const int side = kinds.rows();
  const algo::Grid<KindSet> rightward = running_xors(kinds, +1);
  const algo::Grid<KindSet> leftward = running_xors(kinds, -1);

  // From the top corner, one side takes `right` steps down and the other `left` steps.
  const auto all_differ = [&](int row, int col, int right, int left) {
    const int bottom_row = row + right + left;
    const int bottom_col = col + right - left;
    KindSet met = rightward(row, col) ^ rightward(row + right, col + right);
    met ^= leftward(row + right, col + right) ^ leftward(bottom_row, bottom_col);
    met ^= leftward(row, col) ^ leftward(row + left, col - left);
    met ^= rightward(row + left, col - left) ^ rightward(bottom_row, bottom_col);
    // Each side leaves out its upper end: so far the top is missing and the bottom is in twice.
    met.flip(kinds(row, col)).flip(kinds(bottom_row, bottom_col));
    return static_cast<int>(met.count()) == 2 * (right + left);
  };

  for (int height = std::min(side - 1, kKinds / 2); height >= 2; --height) {
    for (int right = 1, left = height - 1; left >= 1; ++right, --left) {
      for (int row = 0; row + height < side; ++row) {
        for (int col = left; col + right < side; ++col) {
          if (all_differ(row, col, right, left)) return Tour{row, col, right, left};
        }
      }
    }
  }
  return std::nullopt;
}

DessertCafe::Answer DessertCafe::solve(const Case& kinds) {
  const std::optional<Tour> tour = longest_tour(kinds);
  return tour ? 2 * tour->height() : -1;
}

}  // namespace upsolve::dessert_cafe
