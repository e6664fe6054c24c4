// Smaller cases, for shrinking a failing input and for measuring growth.
#include "problem/smaller_grids.hpp"
#include "problems/rabbit-house/rabbit_house.hpp"

namespace upsolve::rabbit_house {

problem::Neighbours<RabbitHouse::Case> RabbitHouse::smaller(const Case& heights) {
  return problem::smaller_grids(heights, {.longest_side = kTestSets.back().max_size});
}

RabbitHouse::Case RabbitHouse::cut_down(const Case& heights, int size) {
  return problem::scaled_window(heights, size, kFacts.min_size);
}

}  // namespace upsolve::rabbit_house
