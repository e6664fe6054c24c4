// Smaller cases, for shrinking a failing input and for measuring growth.
#include <cstdint>

#include "builtin/crosses/crosses.hpp"

namespace upsolve::crosses {

namespace {

using Stars = Crosses::Case;

// In a grid that is being changed, a star that no cross covered before the change.
constexpr int kBare = 2;

Stars stars_of(const algo::Grid<int>& marks) {
  return algo::make_grid<std::uint8_t>(marks.rows(), marks.cols(),
                                       [&](int row, int col) { return marks(row, col) > 0; });
}

Stars without_newly_bare_stars(const algo::Grid<int>& marks) {
  Stars stars = stars_of(marks);
  const Stars bare = bare_stars(stars, largest_crosses(stars));
  stars.for_each([&](int row, int col) {
    if (bare(row, col) == 1 && marks(row, col) != kBare) stars(row, col) = 0;
  });
  return stars;
}

}  // namespace

// Almost any change breaks a cross, and so makes the answer -1 for a new reason. So changes are
// first tried with the broken pieces swept away.
algo::Neighbours<Stars> Crosses::smaller(const Stars& stars) {
  const Stars bare = bare_stars(stars, largest_crosses(stars));
  const auto grids = builtin::smaller_grids(
      algo::make_grid<int>(
          stars.rows(), stars.cols(),
          [&](int row, int col) { return bare(row, col) == 1 ? kBare : stars(row, col); }),
      kGrid);
  algo::Neighbours<Stars> all;
  add_converted(all, grids, without_newly_bare_stars);
  add_converted(all, grids, stars_of);
  return all;
}

}  // namespace upsolve::crosses
