// The text of a case.
#include "problem/adapter.hpp"
#include "problem/grid_text.hpp"
#include "problems/dessert-cafe/dessert_cafe.hpp"

namespace upsolve::dessert_cafe {

problem::Extent DessertCafe::extent(text::Scanner& input, const problem::Limits& limits) {
  const std::int64_t side = problem::read_side(input, limits);
  return {text::Unit::word, side * side};
}

DessertCafe::Case DessertCafe::read(text::Scanner& input, const problem::Limits& limits) {
  const int side = problem::read_side(input, limits);
  return problem::read_number_grid(input, {side, side}, kKind);
}

void DessertCafe::write(const Case& kinds, text::Writer& output) {
  output.put(size(kinds), '\n');
  problem::write_number_grid(kinds, output);
}

int DessertCafe::size(const Case& kinds) { return kinds.rows(); }

const problem::AnyProblem& as_problem() { return problem::kAdapter<DessertCafe>; }

}  // namespace upsolve::dessert_cafe
