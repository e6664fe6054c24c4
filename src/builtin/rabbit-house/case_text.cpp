// The text of a case.
#include "builtin/kit/adapter.hpp"
#include "builtin/kit/grid_text.hpp"
#include "builtin/rabbit-house/rabbit_house.hpp"

namespace upsolve::rabbit_house {

builtin::Extent RabbitHouse::extent(text::Scanner& input, const builtin::Bounds& limits) {
  return {text::Unit::word, builtin::read_shape(input, limits).cells()};
}

RabbitHouse::Case RabbitHouse::read(text::Scanner& input, const builtin::Bounds& limits) {
  return builtin::read_number_grid(input, builtin::read_shape(input, limits), kHeight);
}

void RabbitHouse::write(const Case& heights, text::Writer& output) {
  output.put(heights.rows(), ' ', heights.cols(), '\n');
  builtin::write_number_grid(heights, output);
}

int RabbitHouse::size(const Case& heights) { return builtin::longer_side(heights); }

const builtin::AnyDefinition& definition() { return builtin::kAdapter<RabbitHouse>; }

}  // namespace upsolve::rabbit_house
