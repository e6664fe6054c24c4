// The text of a case.
#include "problem/adapter.hpp"
#include "problem/grid_text.hpp"
#include "problems/l-shaped-plots/l_shaped_plots.hpp"

namespace upsolve::l_shaped_plots {

problem::Extent LShapedPlots::extent(text::Scanner& input, const problem::Limits& limits) {
  return {text::Unit::symbol, problem::read_shape(input, limits).cells()};
}

LShapedPlots::Case LShapedPlots::read(text::Scanner& input, const problem::Limits& limits) {
  return problem::read_flag_grid(input, problem::read_shape(input, limits), kCell);
}

void LShapedPlots::write(const Case& plots, text::Writer& output) {
  output.put(plots.rows(), ' ', plots.cols(), '\n');
  for (int row = 0; row < plots.rows(); ++row) output.put_row(plots.row(row));
}

int LShapedPlots::size(const Case& plots) { return problem::longer_side(plots); }

const problem::AnyProblem& as_problem() { return problem::kAdapter<LShapedPlots>; }

}  // namespace upsolve::l_shaped_plots
