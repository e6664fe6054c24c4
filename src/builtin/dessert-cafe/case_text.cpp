// The text of a case.
#include "builtin/dessert-cafe/dessert_cafe.hpp"
#include "builtin/kit/adapter.hpp"
#include "builtin/kit/grid_text.hpp"

namespace upsolve::dessert_cafe {

builtin::Extent DessertCafe::extent(text::Scanner& input, const builtin::Bounds& limits) {
  const std::int64_t side = builtin::read_side(input, limits);
  return {text::Unit::word, side * side};
}

DessertCafe::Case DessertCafe::read(text::Scanner& input, const builtin::Bounds& limits) {
  const int side = builtin::read_side(input, limits);
  return builtin::read_number_grid(input, {side, side}, kKind);
}

void DessertCafe::write(const Case& kinds, text::Writer& output) {
  output.put(size(kinds), '\n');
  builtin::write_number_grid(kinds, output);
}

int DessertCafe::size(const Case& kinds) { return kinds.rows(); }

const builtin::AnyDefinition& definition() { return builtin::kAdapter<DessertCafe>; }

}  // namespace upsolve::dessert_cafe
