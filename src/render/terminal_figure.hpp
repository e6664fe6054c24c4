// Grids and graphs in ASCII, because Korean terminals disagree on the width of box-drawing lines.
#pragma once

#include <string>

#include "render/terminal.hpp"

namespace upsolve::render {

// Its text, at least `width` wide, between the two marks of its role.
std::string marked(const doc::Cell& cell, int width, const Screen& screen);

// Without the title.
Lines lines_of(const doc::Figure& figure, const Terminal& terminal);

}  // namespace upsolve::render
