// Names what one case leaves behind for the next: state that is not cleared, or input not read.
#pragma once

#include "diagnose/mistakes.hpp"

namespace upsolve::diagnose {

// For several cases, each of which passes alone. Throws OutOfTime.
std::optional<NamedMistake> name_carry_over(const Probes& probes);

}  // namespace upsolve::diagnose
