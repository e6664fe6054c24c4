// A stack of height h forces every cell d steps away up to h - d, and nothing forces more. So a
// cell's final height is the largest such demand. A demand can travel first along its column and
// then along a row, so one sweep in each direction delivers them all. O(R * C).
#include <algorithm>
#include <cstdint>

#include "builtin/rabbit-house/rabbit_house.hpp"

namespace upsolve::rabbit_house {

RabbitHouse::Answer RabbitHouse::solve(const Case& heights) {
  algo::Grid<int> raised = heights;
  for (const algo::Step side : algo::kSides) {
    raised.sweep_from(side, [&](int row, int col) {
      const int neighbour = raised.get_or(row + side.rows, col + side.cols, 0);
      raised(row, col) = std::max(raised(row, col), neighbour - 1);
    });
  }

  // 64 bits: one peak on a 300 x 300 floor already needs 1.8 * 10^11 boxes.
  std::int64_t boxes = 0;
  heights.for_each([&](int row, int col) { boxes += raised(row, col) - heights(row, col); });
  return boxes;
}

}  // namespace upsolve::rabbit_house
