// The text of a case.
#include "builtin/kit/adapter.hpp"
#include "builtin/kit/grid_text.hpp"
#include "builtin/l-shaped-plots/l_shaped_plots.hpp"

namespace upsolve::l_shaped_plots {

builtin::Extent LShapedPlots::extent(text::Scanner& input, const builtin::Bounds& limits) {
  return {text::Unit::symbol, builtin::read_shape(input, limits).cells()};
}

LShapedPlots::Case LShapedPlots::read(text::Scanner& input, const builtin::Bounds& limits) {
  return builtin::read_flag_grid(input, builtin::read_shape(input, limits), kCell);
}

void LShapedPlots::write(const Case& plots, text::Writer& output) {
  output.put(plots.rows(), ' ', plots.cols(), '\n');
  for (int row = 0; row < plots.rows(); ++row) output.put_row(plots.row(row));
}

int LShapedPlots::size(const Case& plots) { return builtin::longer_side(plots); }

const builtin::AnyDefinition& definition() { return builtin::kAdapter<LShapedPlots>; }

}  // namespace upsolve::l_shaped_plots
