// Crosses may overlap, so a larger cross never hurts: take the largest one at every centre. If a
// star is still bare after that, no choice of crosses covers it. O(N * M).
#include <algorithm>
#include <climits>
#include <vector>

#include "builtin/crosses/crosses.hpp"

namespace upsolve::crosses {

algo::Grid<int> largest_crosses(const algo::Flags& stars) {
  algo::Grid<int> sizes(stars.rows(), stars.cols(), INT_MAX);
  for (const algo::Step side : algo::kSides) {
    const algo::Grid<int> runs = algo::run_lengths(stars, side);
    sizes.for_each([&](int row, int col) {
      const int arm = std::max(0, runs(row, col) - 1);  // A run includes the centre.
      sizes(row, col) = std::min(sizes(row, col), arm);
    });
  }
  return sizes;
}

algo::Flags bare_stars(const algo::Flags& stars, const algo::Grid<int>& sizes) {
  algo::Flags bare = stars;
  // Painting arm by arm would be O(N * M * size). Instead, each cell notes how many more cells the
  // longest arm that comes from one side will cover, this one included.
  algo::Grid<int> reach(stars.rows(), stars.cols());
  for (const algo::Step side : algo::kSides) {
    reach.sweep_from(side, [&](int row, int col) {
      const int own = sizes(row, col) > 0 ? sizes(row, col) + 1 : 0;
      reach(row, col) = std::max(own, reach.get_or(row + side.rows, col + side.cols, 0) - 1);
      if (reach(row, col) > 0) bare(row, col) = 0;
    });
  }
  return bare;
}

Crosses::Answer Crosses::solve(const Case& stars) {
  const algo::Grid<int> sizes = largest_crosses(stars);
  const algo::Flags bare = bare_stars(stars, sizes);
  if (std::ranges::count(bare.cells(), 1) > 0) return std::nullopt;

  std::vector<Cross> crosses;
  sizes.for_each([&](int row, int col) {
    if (sizes(row, col) > 0) crosses.push_back({row, col, sizes(row, col)});
  });
  return crosses;
}

}  // namespace upsolve::crosses
