// Smaller cases, for shrinking a failing input and for measuring growth.
#include <cstdint>

#include "problem/smaller_grids.hpp"
#include "problems/crosses/crosses.hpp"

namespace upsolve::crosses {

problem::Neighbours<Crosses::Case> Crosses::smaller(const Case& stars) {
  const auto grids =
      problem::smaller_grids(problem::converted<int>(stars), {.shortest_side = kFacts.min_size});
  problem::Neighbours<Case> all;
  // Almost any change to a grid that has a cover makes its answer -1. So such a grid is first
  // changed in ways that also take away the stars left bare.
  if (solve(stars)) {
    add_converted(all, grids, [](const algo::Grid<int>& grid) {
      Case changed = problem::converted<std::uint8_t>(grid);
      const algo::Flags bare = bare_stars(changed, largest_crosses(changed));
      changed.for_each([&](int row, int col) { changed(row, col) ^= bare(row, col); });
      return changed;
    });
  } else {
    all.resize(grids.size());
  }
  add_converted(all, grids, problem::converted<std::uint8_t, int>);
  return all;
}

Crosses::Case Crosses::cut_down(const Case& stars, int size) {
  return problem::scaled_window(stars, size, kFacts.min_size);
}

}  // namespace upsolve::crosses
