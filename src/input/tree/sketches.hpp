// The grids, the graphs and the named values of an input, as they are written.
#pragma once

#include <functional>

#include "input/tree/tree.hpp"
#include "problem/series.hpp"

namespace upsolve::tree {

// How a value is written in the input; empty if it is not.
using Spelling = std::function<std::string(Index value)>;

std::vector<problem::Sketch> sketches_in(const Tree& tree, const Spelling& spelling_of);
std::vector<problem::Series> series_in(const Tree& tree, const Spelling& spelling_of);

}  // namespace upsolve::tree
