// Smaller cases, for shrinking a failing input and for measuring growth.
#include <cstdint>

#include "problem/smaller_grids.hpp"
#include "problems/l-shaped-plots/l_shaped_plots.hpp"

namespace upsolve::l_shaped_plots {

problem::Neighbours<LShapedPlots::Case> LShapedPlots::smaller(const Case& plots) {
  problem::Neighbours<Case> all;
  add_converted(all, problem::smaller_grids(problem::converted<int>(plots), {}),
                problem::converted<std::uint8_t, int>);
  return all;
}

LShapedPlots::Case LShapedPlots::cut_down(const Case& plots, int size) {
  return problem::scaled_window(plots, size, kFacts.min_size);
}

}  // namespace upsolve::l_shaped_plots
