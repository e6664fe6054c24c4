// The parts of a case that most problems have: a size, and grids of numbers or symbols.
//
// Grids grow as their values arrive, so a header alone never allocates.
#pragma once

#include <algorithm>

#include "algo/grid.hpp"
#include "algo/run_lengths.hpp"
#include "builtin/kit/facts.hpp"
#include "builtin/kit/family.hpp"
#include "text/scanner.hpp"
#include "text/writer.hpp"

namespace upsolve::builtin {

// A header of rows and columns.
Shape read_shape(text::Scanner& input, const Bounds& limits);

// A header with the side of a square.
int read_side(text::Scanner& input, const Bounds& limits);

algo::Grid<int> read_number_grid(text::Scanner& input, Shape shape, const text::Field& field);
void write_number_grid(const algo::Grid<int>& grid, text::Writer& output);

// For a two-symbol alphabet, whose second symbol is 1.
algo::Flags read_flag_grid(text::Scanner& input, Shape shape, const text::Alphabet& alphabet);

template <class T>
int longer_side(const algo::Grid<T>& grid) {
  return std::max(grid.rows(), grid.cols());
}

}  // namespace upsolve::builtin
