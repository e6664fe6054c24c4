// algo::Neighbours for the problems whose case is a grid.
#pragma once

#include <algorithm>

#include "algo/grid.hpp"
#include "algo/neighbours.hpp"

namespace upsolve::builtin {

struct GridRules {
  int shortest_side = 1;
  // How far one side may grow while the other shrinks; 0 for not at all.
  int longest_side = 0;
  bool is_square = false;
  // The lowest that a cell may hold.
  int plainest_value = 0;
};

// With rows and columns cut out, and with lower values. None has more cells than `grid`.
algo::Neighbours<algo::Grid<int>> smaller_grids(algo::Grid<int> grid, const GridRules& rules);

// A part of the grid in the same proportions, whose longer side is `size`. It holds the highest
// value, since one cell may be what makes the whole case hard.
template <class T>
algo::Grid<T> scaled_window(const algo::Grid<T>& grid, int size, int shortest_side) {
  const int longer = std::max(grid.rows(), grid.cols());
  const int rows = std::max(shortest_side, (grid.rows() * size + longer - 1) / longer);
  const int cols = std::max(shortest_side, (grid.cols() * size + longer - 1) / longer);
  const auto highest =
      static_cast<int>(std::ranges::max_element(grid.cells()) - grid.cells().begin());
  const int top = highest / grid.cols() * (grid.rows() - rows) / std::max(1, grid.rows() - 1);
  const int left = highest % grid.cols() * (grid.cols() - cols) / std::max(1, grid.cols() - 1);
  return algo::make_grid<T>(rows, cols,
                            [&](int row, int col) { return grid(top + row, left + col); });
}

template <class To, class From>
algo::Grid<To> converted(const algo::Grid<From>& grid) {
  return algo::make_grid<To>(grid.rows(), grid.cols(),
                             [&](int row, int col) { return grid(row, col); });
}

}  // namespace upsolve::builtin
