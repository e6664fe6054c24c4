// A scene as SVG figures, a legend, and the steps that page.js plays.
#pragma once

#include <string>

#include "doc/figure.hpp"

namespace upsolve::render {

std::string html_of(const doc::Scene& scene, Language language);

}  // namespace upsolve::render
