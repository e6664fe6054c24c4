// The pictures of a page, as SVG. A role has a shape of its own as well as a colour.
#pragma once

#include "doc/doc.hpp"

namespace upsolve::render {

// Empty if no point can be drawn.
std::string html_of(const doc::Plot& plot, Language language);

// Its figures, a legend, and the steps that page.js plays.
std::string html_of(const doc::Scene& scene, Language language);
// Figure number `index`, with room for any text that the scene's steps put in it.
std::string svg_of(const doc::Scene& scene, int index, Language language);
std::string svg_of(const doc::Overview& overview, const doc::Window& window);
// For a legend.
std::string svg_of(const doc::Cell& sample);

// A forest in levels, and any other graph round a circle.
std::string svg_of(const doc::Network& network, Language language);

}  // namespace upsolve::render
