// Grows a cross at every star, paints it, and compares the picture. O(N * M * min(N, M)).
#include <algorithm>
#include <vector>

#include "builtin/crosses/crosses.hpp"

namespace upsolve::crosses {

Crosses::Answer Crosses::naive(const Case& stars) {
  algo::Flags painted(stars.rows(), stars.cols());
  std::vector<Cross> crosses;
  stars.for_each([&](int row, int col) {
    const auto tips_are_stars = [&](int length) {
      return std::ranges::all_of(algo::kSides, [&](algo::Step side) {
        return stars.get_or(row + length * side.rows, col + length * side.cols, 0) == 1;
      });
    };
    int longest = -1;
    while (tips_are_stars(longest + 1)) ++longest;
    if (longest < 1) return;
    crosses.push_back({row, col, longest});
    for (int i = -longest; i <= longest; ++i) painted(row + i, col) = painted(row, col + i) = 1;
  });
  return painted == stars ? Answer(crosses) : std::nullopt;
}

}  // namespace upsolve::crosses
