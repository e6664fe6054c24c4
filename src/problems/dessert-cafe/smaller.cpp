// Smaller cases, for shrinking a failing input and for measuring growth.
#include "problem/smaller_grids.hpp"
#include "problems/dessert-cafe/dessert_cafe.hpp"

namespace upsolve::dessert_cafe {

problem::Neighbours<DessertCafe::Case> DessertCafe::smaller(const Case& kinds) {
  return problem::smaller_grids(
      kinds, {.shortest_side = kFacts.min_size, .is_square = true, .plainest_value = kKind.min});
}

DessertCafe::Case DessertCafe::cut_down(const Case& kinds, int size) {
  return problem::scaled_window(kinds, size, kFacts.min_size);
}

}  // namespace upsolve::dessert_cafe
