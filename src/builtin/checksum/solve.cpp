// Draw a vertex for each row and each column, and for each lost cell an edge between its two. A
// line with one unknown cell gives that cell away, so a forest of unknown cells unravels from its
// leaves; but all the cells of a cycle can flip together unseen. So leave the dearest forest
// unknown, which Kruskal's algorithm finds, and buy the rest. O(N^2 log N).
#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

#include "algo/disjoint_sets.hpp"
#include "builtin/checksum/checksum.hpp"

namespace upsolve::checksum {

namespace {

struct LostCell {
  int cost;
  int row;
  int col;
};

}  // namespace

Checksum::Answer Checksum::solve(const Case& matrix) {
  std::vector<LostCell> lost;
  matrix.bits.for_each([&](int row, int col) {
    if (matrix.bits(row, col) == kLost) lost.push_back({matrix.costs(row, col), row, col});
  });
  std::ranges::sort(lost, std::greater(), &LostCell::cost);

  // Columns are numbered after the rows, so that no two lines share a vertex.
  const int side = size(matrix);
  algo::DisjointSets trees(2 * side);
  std::int64_t spent = 0;
  for (const LostCell& cell : lost) {
    const bool closes_a_cycle = !trees.unite(cell.row, side + cell.col);
    if (closes_a_cycle) spent += cell.cost;
  }
  return spent;
}

}  // namespace upsolve::checksum
