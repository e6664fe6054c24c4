// All that a problem needs to read, write and shrink a case that is one grid.
#pragma once

#include <algorithm>
#include <type_traits>

#include "builtin/kit/any_definition.hpp"
#include "builtin/kit/grid_text.hpp"
#include "builtin/kit/smaller_grids.hpp"

namespace upsolve::builtin {

// `kValues` is a Field, or an Alphabet of two symbols. The header is the numbers of rows and
// columns, or the side of a square.
template <const auto& kValues, const GridRules& kRules>
struct GridCase {
  static constexpr bool kHasNumbers = std::is_convertible_v<decltype(kValues), text::Field>;
  using Cell = std::conditional_t<kHasNumbers, int, std::uint8_t>;
  using Case = algo::Grid<Cell>;

  static Extent extent(text::Scanner& input, const Bounds& limits) {
    return {kHasNumbers ? text::Unit::word : text::Unit::symbol, shape_in(input, limits).cells()};
  }
  static Case read(text::Scanner& input, const Bounds& limits) {
    return read_grid(input, shape_in(input, limits), kValues);
  }
  static void write(const Case& grid, text::Writer& output) {
    if (!kRules.is_square) output.put(grid.rows(), ' ');
    output.put(grid.cols(), '\n');
    write_grid(grid, output);
  }
  static int size(const Case& grid) { return std::max(grid.rows(), grid.cols()); }

  static algo::Neighbours<Case> smaller(const Case& grid) {
    algo::Neighbours<Case> all;
    add_converted(all, smaller_grids(converted<int>(grid), kRules), converted<Cell, int>);
    return all;
  }
  static Case cut_down(const Case& grid, int side) {
    return scaled_window(grid, side, kRules.shortest_side);
  }

 private:
  static Shape shape_in(text::Scanner& input, const Bounds& limits) {
    if (!kRules.is_square) return read_shape(input, limits);
    const int side = read_side(input, limits);
    return {side, side};
  }
};

}  // namespace upsolve::builtin
