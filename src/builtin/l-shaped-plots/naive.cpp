// Walks along both arms of every L that could exist. O(R * C * min(R, C)^2).
#include <cstdint>

#include "builtin/l-shaped-plots/l_shaped_plots.hpp"

namespace upsolve::l_shaped_plots {

namespace {

bool is_segment(const algo::Flags& plots, int row, int col, algo::Step step, int length) {
  for (int i = 0; i < length; ++i) {
    if (plots.get_or(row + i * step.rows, col + i * step.cols, 0) == 0) return false;
  }
  return true;
}

}  // namespace

LShapedPlots::Answer LShapedPlots::naive(const Case& plots) {
  std::int64_t shapes = 0;
  plots.for_each([&](int row, int col) {
    for (const algo::Step short_arm : algo::kSides) {
      for (const algo::Step long_arm : algo::kSides) {
        if (short_arm.rows * long_arm.rows + short_arm.cols * long_arm.cols != 0) continue;
        for (int length = 2; is_segment(plots, row, col, short_arm, length); ++length) {
          if (is_segment(plots, row, col, long_arm, 2 * length)) ++shapes;
        }
      }
    }
  });
  return shapes;
}

}  // namespace upsolve::l_shaped_plots
