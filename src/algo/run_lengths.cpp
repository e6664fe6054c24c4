#include "algo/run_lengths.hpp"

namespace upsolve::algo {

Grid<int> run_lengths(const Flags& flags, Step direction) {
  Grid<int> runs(flags.rows(), flags.cols());
  flags.sweep_from(direction, [&](int row, int col) {
    if (flags(row, col) == 0) return;
    runs(row, col) = 1 + runs.get_or(row + direction.rows, col + direction.cols, 0);
  });
  return runs;
}

}  // namespace upsolve::algo
