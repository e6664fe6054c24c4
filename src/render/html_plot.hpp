// A plot as SVG.
#pragma once

#include <string>

#include "doc/doc.hpp"

namespace upsolve::render {

// Empty if no point can be drawn.
std::string html_of(const doc::Plot& plot, Language language);

}  // namespace upsolve::render
