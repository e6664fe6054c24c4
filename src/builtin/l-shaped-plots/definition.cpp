#include "builtin/kit/adapter.hpp"
#include "builtin/l-shaped-plots/l_shaped_plots.hpp"

namespace upsolve::l_shaped_plots {

const builtin::AnyDefinition& definition() { return builtin::kAdapter<LShapedPlots>; }

}  // namespace upsolve::l_shaped_plots
