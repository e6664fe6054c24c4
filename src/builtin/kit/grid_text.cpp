#include "builtin/kit/grid_text.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace upsolve::builtin {

Shape read_shape(text::Scanner& input, const Bounds& limits) {
  const char* const start = input.open_row();
  const int rows =
      input.number({{"the number of rows", "행의 수"}, limits.min_size, limits.max_size});
  const int cols =
      input.number({{"the number of columns", "열의 수"}, limits.min_size, limits.max_size});
  if (std::int64_t{rows} * cols > kMostCells) {
    input.fail(InputError::Kind::out_of_range, start,
               text::say("expected at most {} cells, found {} x {}",
                         "칸은 {}개 이하여야 합니다. 실제: {} x {}", kMostCells, rows, cols));
  }
  return {rows, cols};
}

int read_side(text::Scanner& input, const Bounds& limits) {
  input.open_row();
  return input.number({{"the size N", "크기 N"}, limits.min_size, limits.max_size});
}

algo::Grid<int> read_grid(text::Scanner& input, Shape shape, const text::Field& field) {
  std::vector<int> cells;
  for (int row = 0; row < shape.rows; ++row) {
    input.open_row();
    input.numbers(field, shape.cols, [&](int /*col*/, int value) { cells.push_back(value); });
  }
  return {shape.rows, shape.cols, std::move(cells)};
}

algo::Flags read_grid(text::Scanner& input, Shape shape, const text::Alphabet& alphabet) {
  std::vector<std::uint8_t> cells;
  // A cell takes a byte of the text at least.
  cells.reserve(std::min<std::size_t>(shape.cells(), input.rest().size()));
  const char one = alphabet.symbols[1];
  for (int row = 0; row < shape.rows; ++row) {
    input.open_row();
    input.symbols(alphabet, shape.cols,
                  [&](int /*col*/, char symbol) { cells.push_back(symbol == one ? 1 : 0); });
  }
  return {shape.rows, shape.cols, std::move(cells)};
}

}  // namespace upsolve::builtin
