// Smaller cases, for shrinking a failing input and for measuring growth. A and B shrink as one
// grid, in which a known cell is its bit and a lost one is 1 more than its cost.
#include <vector>

#include "builtin/checksum/checksum.hpp"
#include "builtin/kit/smaller_grids.hpp"

namespace upsolve::checksum {

namespace {

// The XORs are those of the filling with 0 in every lost cell, so one always exists.
Matrix matrix_of(const algo::Grid<int>& merged) {
  const int side = merged.rows();
  Matrix matrix{merged, algo::Grid<int>(side, side), std::vector<int>(side),
                std::vector<int>(side)};
  merged.for_each([&](int row, int col) {
    if (merged(row, col) > 1) {
      matrix.bits(row, col) = kLost;
      matrix.costs(row, col) = merged(row, col) - 1;
    } else {
      matrix.row_xors[row] ^= merged(row, col);
      matrix.col_xors[col] ^= merged(row, col);
    }
  });
  return matrix;
}

algo::Grid<int> merge(const Matrix& matrix) {
  return algo::make_grid<int>(matrix.bits.rows(), matrix.bits.cols(), [&](int row, int col) {
    return matrix.bits(row, col) == kLost ? matrix.costs(row, col) + 1 : matrix.bits(row, col);
  });
}

}  // namespace

Matrix Checksum::cut_down(const Matrix& matrix, int size) {
  return matrix_of(builtin::scaled_window(merge(matrix), size, kFacts.min_size));
}

algo::Neighbours<Matrix> Checksum::smaller(const Matrix& matrix) {
  algo::Neighbours<Matrix> all;
  // First with 0 in all known cells, which few programs look at.
  add_converted(all, builtin::smaller_grids(matrix.costs, {.is_square = true}),
                [](algo::Grid<int> costs) {
                  for (int& cell : costs.cells()) cell += cell > 0 ? 1 : 0;
                  return matrix_of(costs);
                });
  add_converted(all, builtin::smaller_grids(merge(matrix), {.is_square = true}), matrix_of);
  return all;
}

}  // namespace upsolve::checksum
