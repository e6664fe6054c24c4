// Every L has one corner, with one vertical and one horizontal arm. Knowing how far the 1s run from
// a cell in each direction is enough to count the Ls that have their corner there. O(R * C).
#include <algorithm>
#include <cstdint>

#include "algo/run_lengths.hpp"
#include "builtin/l-shaped-plots/l_shaped_plots.hpp"

namespace upsolve::l_shaped_plots {

// The short arm can have any length from 2 up to what fits both in its own run and, doubled, in
// the long arm's run.
int count_lengths(int short_run, int long_run) {
  return std::max(0, std::min(short_run, long_run / 2) - 1);
}

LShapedPlots::Answer LShapedPlots::solve(const Case& plots) {
  std::int64_t shapes = 0;
  for (const algo::Step up_or_down : {algo::kUp, algo::kDown}) {
    const algo::Grid<int> vertical = algo::run_lengths(plots, up_or_down);
    for (const algo::Step left_or_right : {algo::kLeft, algo::kRight}) {
      const algo::Grid<int> horizontal = algo::run_lengths(plots, left_or_right);
      plots.for_each([&](int row, int col) {
        shapes += count_lengths(vertical(row, col), horizontal(row, col));
        shapes += count_lengths(horizontal(row, col), vertical(row, col));
      });
    }
  }
  return shapes;
}

}  // namespace upsolve::l_shaped_plots
