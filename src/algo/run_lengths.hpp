#pragma once

#include <cstdint>

#include "algo/grid.hpp"

namespace upsolve::algo {

// A grid of 0s and 1s.
using Flags = Grid<std::uint8_t>;

// For each cell, how many 1s stand in a row from it towards `direction`, itself included.
// O(cells). Tested against walking from every cell.
Grid<int> run_lengths(const Flags& flags, Step direction);

}  // namespace upsolve::algo
