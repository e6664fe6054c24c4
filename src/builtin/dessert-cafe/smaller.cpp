// Smaller cases, for shrinking a failing input and for measuring growth.
#include "builtin/dessert-cafe/dessert_cafe.hpp"
#include "builtin/kit/smaller_grids.hpp"

namespace upsolve::dessert_cafe {

algo::Neighbours<DessertCafe::Case> DessertCafe::smaller(const Case& kinds) {
  return builtin::smaller_grids(
      kinds, {.shortest_side = kFacts.min_size, .is_square = true, .plainest_value = kKind.min});
}

DessertCafe::Case DessertCafe::cut_down(const Case& kinds, int size) {
  return builtin::scaled_window(kinds, size, kFacts.min_size);
}

}  // namespace upsolve::dessert_cafe
