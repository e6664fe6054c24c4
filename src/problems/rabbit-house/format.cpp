// The text of a case.
#include "problem/adapter.hpp"
#include "problem/grid_text.hpp"
#include "problems/rabbit-house/rabbit_house.hpp"

namespace upsolve::rabbit_house {

problem::Extent RabbitHouse::extent(text::Scanner& input, const problem::Limits& limits) {
  return {text::Unit::word, problem::read_shape(input, limits).cells()};
}

RabbitHouse::Case RabbitHouse::read(text::Scanner& input, const problem::Limits& limits) {
  return problem::read_number_grid(input, problem::read_shape(input, limits), kHeight);
}

void RabbitHouse::write(const Case& heights, text::Writer& output) {
  output.put(heights.rows(), ' ', heights.cols(), '\n');
  problem::write_number_grid(heights, output);
}

int RabbitHouse::size(const Case& heights) { return problem::longer_side(heights); }

const problem::AnyProblem& as_problem() { return problem::kAdapter<RabbitHouse>; }

}  // namespace upsolve::rabbit_house
