// Tries every set of cells to leave unknown. The XORs determine such a set unless flipping some of
// its cells changes none of them. O(2^L * L) for L lost cells.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "builtin/checksum/checksum.hpp"

namespace upsolve::checksum {

namespace {

constexpr std::size_t kMostLostCells = 20;

using Cells = std::vector<std::pair<int, int>>;

// `flipped` has a bit for each lost cell.
bool keeps_every_xor(const Cells& lost, unsigned flipped, int side) {
  std::vector<bool> row_changed(side);
  std::vector<bool> col_changed(side);
  for (std::size_t i = 0; i < lost.size(); ++i) {
    if ((flipped >> i & 1) == 0) continue;
    row_changed[lost[i].first].flip();
    col_changed[lost[i].second].flip();
  }
  const std::vector<bool> none(side);
  return row_changed == none && col_changed == none;
}

}  // namespace

Checksum::Answer Checksum::naive(const Case& matrix) {
  Cells lost;
  matrix.bits.for_each([&](int row, int col) {
    if (matrix.bits(row, col) == kLost) lost.emplace_back(row, col);
  });
  if (lost.size() > kMostLostCells) {
    throw UsageError(text::say("the naive solver takes at most {} lost cells, and a case has {}",
                               "단순 풀이는 -1인 칸을 {}개까지 다룹니다. 실제: {}개",
                               kMostLostCells, lost.size()));
  }
  std::vector<bool> ambiguous(std::size_t{1} << lost.size());
  std::int64_t cheapest = INT64_MAX;
  for (unsigned unknown = 0; unknown < ambiguous.size(); ++unknown) {
    std::int64_t spent = 0;
    for (std::size_t i = 0; i < lost.size(); ++i) {
      if ((unknown >> i & 1) == 0) {
        spent += matrix.costs(lost[i].first, lost[i].second);
      } else if (ambiguous[unknown ^ 1U << i]) {
        ambiguous[unknown] = true;
      }
    }
    if (unknown != 0 && !ambiguous[unknown]) {
      ambiguous[unknown] = keeps_every_xor(lost, unknown, size(matrix));
    }
    if (!ambiguous[unknown]) cheapest = std::min(cheapest, spent);
  }
  return cheapest;
}

}  // namespace upsolve::checksum
