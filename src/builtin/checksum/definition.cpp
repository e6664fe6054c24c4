// The text of a case.
#include <utility>

#include "builtin/checksum/checksum.hpp"
#include "builtin/kit/adapter.hpp"
#include "builtin/kit/grid_text.hpp"

namespace upsolve::checksum {

namespace {

std::vector<int> read_xors(text::Scanner& input, int side) {
  std::vector<int> xors;
  input.open_row();
  input.numbers(kXor, side, [&](int /*index*/, int value) { xors.push_back(value); });
  return xors;
}

}  // namespace

void require_fitting_cost(const text::Scanner& input, int cost, bool lost) {
  if ((cost > 0) == lost) return;
  input.fail(InputError::Kind::out_of_range, input.last_value(),
             lost ? text::say("expected a cost from 1 to {}, as this cell of A is -1, found 0",
                              "A에서 -1인 칸의 비용은 1~{}이어야 합니다. 실제: 0", kCost.max)
                  : text::say("expected the cost 0, as this cell of A is not -1, found {}",
                              "A에서 -1이 아닌 칸의 비용은 0이어야 합니다. 실제: {}", cost));
}

builtin::Extent Checksum::extent(text::Scanner& input, const builtin::Bounds& limits) {
  const std::int64_t side = builtin::read_side(input, limits);
  return {text::Unit::word, 2 * side * side + 2 * side};
}

Matrix Checksum::read(text::Scanner& input, const builtin::Bounds& limits) {
  const int side = builtin::read_side(input, limits);
  algo::Grid<int> bits = builtin::read_grid(input, {side, side}, kBit);
  algo::Grid<int> costs(side, side);
  for (int row = 0; row < side; ++row) {
    input.open_row();
    input.numbers(kCost, side, [&](int col, int cost) {
      require_fitting_cost(input, cost, bits(row, col) == kLost);
      costs(row, col) = cost;
    });
  }
  std::vector<int> row_xors = read_xors(input, side);
  return {std::move(bits), std::move(costs), std::move(row_xors), read_xors(input, side)};
}

void Checksum::write(const Case& matrix, text::Writer& output) {
  output.put(size(matrix), '\n');
  builtin::write_grid(matrix.bits, output);
  builtin::write_grid(matrix.costs, output);
  output.put_row<int>(matrix.row_xors);
  output.put_row<int>(matrix.col_xors);
}

int Checksum::size(const Case& matrix) { return matrix.bits.rows(); }

const builtin::AnyDefinition& definition() { return builtin::kAdapter<Checksum>; }

}  // namespace upsolve::checksum
