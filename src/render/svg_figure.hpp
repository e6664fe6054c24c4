// Grids, graphs and overviews as SVG. A role has a shape of its own as well as a colour.
#pragma once

#include <string>

#include "doc/figure.hpp"

namespace upsolve::render {

// Figure number `index`, with room for any text that the scene's steps put in it.
std::string svg_of(const doc::Scene& scene, int index, Language language);

std::string svg_of(const doc::Overview& overview, const doc::Window& window);

// For a legend.
std::string svg_of(const doc::Cell& sample);

}  // namespace upsolve::render
