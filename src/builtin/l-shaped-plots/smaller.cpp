// Smaller cases, for shrinking a failing input and for measuring growth.
#include <cstdint>

#include "builtin/kit/smaller_grids.hpp"
#include "builtin/l-shaped-plots/l_shaped_plots.hpp"

namespace upsolve::l_shaped_plots {

algo::Neighbours<LShapedPlots::Case> LShapedPlots::smaller(const Case& plots) {
  algo::Neighbours<Case> all;
  add_converted(all, builtin::smaller_grids(builtin::converted<int>(plots), {}),
                builtin::converted<std::uint8_t, int>);
  return all;
}

LShapedPlots::Case LShapedPlots::cut_down(const Case& plots, int size) {
  return builtin::scaled_window(plots, size, kFacts.min_size);
}

}  // namespace upsolve::l_shaped_plots
