// Raises any stack that is too far below a neighbour, until none is. O(R * C * (R + C)).
#include <cstdint>

#include "builtin/rabbit-house/rabbit_house.hpp"

namespace upsolve::rabbit_house {

RabbitHouse::Answer RabbitHouse::naive(const Case& heights) {
  algo::Grid<int> raised = heights;
  std::int64_t boxes = 0;
  for (std::int64_t before = -1; before != boxes;) {
    before = boxes;
    raised.for_each([&](int row, int col) {
      for (const algo::Step side : algo::kSides) {
        const int missing =
            raised.get_or(row + side.rows, col + side.cols, 0) - 1 - raised(row, col);
        if (missing <= 0) continue;
        raised(row, col) += missing;
        boxes += missing;
      }
    });
  }
  return boxes;
}

}  // namespace upsolve::rabbit_house
