// The parts of a case that most problems have: a size, and grids of numbers or symbols.
//
// Grids grow as their values arrive, so a header alone never allocates.
#pragma once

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

algo::Grid<int> read_grid(text::Scanner& input, Shape shape, const text::Field& field);
// For a two-symbol alphabet, whose second symbol is 1.
algo::Flags read_grid(text::Scanner& input, Shape shape, const text::Alphabet& alphabet);

template <class T>
void write_grid(const algo::Grid<T>& grid, text::Writer& output) {
  for (int row = 0; row < grid.rows(); ++row) output.put_row(grid.row(row));
}

}  // namespace upsolve::builtin
