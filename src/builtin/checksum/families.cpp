#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

#include "builtin/checksum/checksum.hpp"

namespace upsolve::checksum {

namespace {

using algo::Random;
using builtin::Sizing;

constexpr int kDearest = kCost.max;

// Hides the cells of a random matrix for which `cost_at` is not 0, so a filling always exists.
template <class CostAt>
Matrix with_costs(Random& random, int side, const CostAt& cost_at) {
  Matrix matrix{algo::Grid<int>(side, side), algo::make_grid<int>(side, side, cost_at),
                std::vector<int>(side), std::vector<int>(side)};
  matrix.bits.for_each([&](int row, int col) {
    const int bit = random.between(0, 1);
    matrix.row_xors[row] ^= bit;
    matrix.col_xors[col] ^= bit;
    matrix.bits(row, col) = matrix.costs(row, col) > 0 ? kLost : bit;
  });
  return matrix;
}

Matrix scattered(Random& random, int side, int percent_lost, int dearest) {
  return with_costs(random, side, [&](int, int) {
    return random.percent(percent_lost) ? random.between(1, dearest) : 0;
  });
}

std::vector<int> shuffled_lines(Random& random, int side) {
  std::vector<int> order(side);
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  return order;
}

Matrix tiny(Random& random, int size) { return scattered(random, size, 70, 9); }

Matrix any(Random& random, int size) {
  return scattered(random, size, random.pick(std::array{1, 10, 50, 90, 100}), kDearest);
}

Matrix all_lost(Random& random, int size) { return scattered(random, size, 100, kDearest); }

Matrix equal_costs(Random& random, int size) {
  return with_costs(random, size, [](int, int) { return kDearest; });
}

Matrix islands(Random& random, int size) {
  const int island = random.between(2, 2 + size / 8);
  const std::vector<int> rows = shuffled_lines(random, size);
  const std::vector<int> cols = shuffled_lines(random, size);
  return with_costs(random, size, [&](int row, int col) {
    return rows[row] / island == cols[col] / island ? random.between(1, kDearest) : 0;
  });
}

// One path through every row and column, and half of the time the cell that closes it.
Matrix long_path(Random& random, int size) {
  const bool closed = random.percent(50);
  const std::vector<int> rows = shuffled_lines(random, size);
  const std::vector<int> cols = shuffled_lines(random, size);
  return with_costs(random, size, [&](int row, int col) {
    const int next = closed ? (rows[row] + 1) % size : rows[row] + 1;
    return cols[col] == rows[row] || cols[col] == next ? random.between(1, kDearest) : 0;
  });
}

Matrix nothing_lost(Random& random, int size) { return scattered(random, size, 0, kDearest); }

// The dear cells are too few to span the lines, so cheap ones are both deduced and bought.
Matrix extreme_costs(Random& random, int size) {
  return with_costs(random, size,
                    [&](int, int) { return random.between(0, size) == 0 ? kDearest : 1; });
}

// About two lost cells to a line, where trees, cycles and bridges between cycles all occur.
Matrix sparse(Random& random, int size) {
  return with_costs(random, size, [&](int, int) {
    return random.between(0, size) < 2 ? random.between(1, kDearest) : 0;
  });
}

Matrix rim(Random& random, int size) {
  return with_costs(random, size, [&](int row, int col) {
    const bool on_rim = std::min(row, col) == 0 || std::max(row, col) == size - 1;
    return on_rim ? random.between(1, kDearest) : 0;
  });
}

// The costs fall along the cycle, so that a forest grows as one chain until the last cell.
Matrix ladder(Random& random, int size) {
  return with_costs(random, size, [&](int row, int col) {
    if (col == row || col == row + 1) return std::max(1, kDearest - row - col);
    return row == size - 1 && col == 0 ? 1 : 0;
  });
}

constexpr auto kFamilies = std::to_array<builtin::Family<Matrix>>({
    {builtin::kTiny, tiny},
    {builtin::kRandom, any},
    {builtin::kLargest, all_lost},
    {builtin::kLargeThenSmall, all_lost},
    {{"equal-costs",
      Sizing::full,
      {"Everything lost at the highest cost, for ties and large sums",
       "모든 칸이 -1이고 비용은 최대: 동점 처리와 큰 합을 시험합니다"}},
     equal_costs},
    {{"islands",
      Sizing::full,
      {"Many separate groups, for assuming a connected graph",
       "서로 떨어진 여러 묶음: 연결 그래프라는 가정을 잡습니다"}},
     islands},
    {{"long-path",
      Sizing::full,
      {"One path or cycle through all lines, for deep recursion",
       "모든 행과 열을 지나는 경로나 사이클: 깊은 재귀를 시험합니다"}},
     long_path},
    {{"nothing-lost",
      Sizing::full,
      {"No cell is lost, so the answer is 0", "-1인 칸이 없어 답은 0"}},
     nothing_lost},
    {{"extreme-costs", Sizing::full, {"Every cost is 1 or 1000", "비용이 모두 1 아니면 1000"}},
     extreme_costs},
    {{"sparse",
      Sizing::full,
      {"Trees, cycles and bridges, for buying cells that can be deduced",
       "트리와 사이클, 그 사이의 다리: 알아낼 수 있는 칸까지 사는 실수를 잡습니다"}},
     sparse},
    {{"rim",
      Sizing::full,
      {"Only the first and last rows and columns are lost", "첫 행과 끝 행, 첫 열과 끝 열만 -1"}},
     rim},
    {{"ladder",
      Sizing::full,
      {"The longest cycle, in order of cost, for deep trees of sets",
       "비용 순으로 이어진 가장 긴 사이클: 깊어지는 유니온 파인드를 시험합니다"}},
     ladder},
});

}  // namespace

std::span<const builtin::Family<Matrix>> Checksum::families() { return kFamilies; }

}  // namespace upsolve::checksum
