#include "algo/edit_distance.hpp"

#include <algorithm>

#include "algo/grid.hpp"

namespace upsolve::algo {

int edit_distance(std::string_view from, std::string_view to) {
  Grid<int> edits(static_cast<int>(from.size()) + 1, static_cast<int>(to.size()) + 1);
  edits.for_each([&](int i, int j) {
    if (i == 0 || j == 0) {
      edits(i, j) = i + j;
      return;
    }
    const int change = from[i - 1] == to[j - 1] ? 0 : 1;
    edits(i, j) =
        std::min({edits(i - 1, j) + 1, edits(i, j - 1) + 1, edits(i - 1, j - 1) + change});
    if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
      edits(i, j) = std::min(edits(i, j), edits(i - 2, j - 2) + 1);
    }
  });
  return edits(edits.rows() - 1, edits.cols() - 1);
}

}  // namespace upsolve::algo
