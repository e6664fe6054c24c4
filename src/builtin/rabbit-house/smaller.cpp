// Smaller cases, for shrinking a failing input and for measuring growth.
#include "builtin/kit/smaller_grids.hpp"
#include "builtin/rabbit-house/rabbit_house.hpp"

namespace upsolve::rabbit_house {

algo::Neighbours<RabbitHouse::Case> RabbitHouse::smaller(const Case& heights) {
  return builtin::smaller_grids(heights, {.longest_side = kTestSets.back().max_size});
}

RabbitHouse::Case RabbitHouse::cut_down(const Case& heights, int size) {
  return builtin::scaled_window(heights, size, kFacts.min_size);
}

}  // namespace upsolve::rabbit_house
