// The contest promises that some filling of the lost cells agrees with the XORs.
//
// Flipping a lost cell flips one row and one column. So a filling exists exactly if, with 0 in
// every lost cell, each group of lines that lost cells connect has an even number of wrong XORs.
#include <vector>

#include "algo/disjoint_sets.hpp"
#include "builtin/checksum/checksum.hpp"

namespace upsolve::checksum {

std::optional<Message> Checksum::broken_promise(const Case& matrix) {
  const int side = size(matrix);
  std::vector<int> wrong = matrix.row_xors;
  wrong.insert(wrong.end(), matrix.col_xors.begin(), matrix.col_xors.end());
  algo::DisjointSets groups(2 * side);
  matrix.bits.for_each([&](int row, int col) {
    if (matrix.bits(row, col) == kLost) {
      groups.unite(row, side + col);
    } else {
      wrong[row] ^= matrix.bits(row, col);
      wrong[side + col] ^= matrix.bits(row, col);
    }
  });
  std::vector<int> odd(wrong.size());
  for (int line = 0; line < 2 * side; ++line) odd[groups.leader(line)] ^= wrong[line];
  for (int line = 0; line < 2 * side; ++line) {
    if (odd[groups.leader(line)] == 0) continue;
    const text::Phrase kind =
        line < side ? text::Phrase{"row", "행"} : text::Phrase{"column", "열"};
    return text::say(
        "no filling of the lost cells agrees with the checksums of {} {} and of the lines that "
        "lost cells tie to it",
        "-1인 칸을 어떻게 채워도 {1}{0}과, -1인 칸으로 이어진 행과 열의 체크섬을 맞출 수 없습니다",
        kind, line % side + 1);
  }
  return std::nullopt;
}

}  // namespace upsolve::checksum
