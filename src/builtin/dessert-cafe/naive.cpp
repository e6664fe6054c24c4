// Walks round every rectangle. O(N^5).
#include <algorithm>
#include <array>

#include "builtin/dessert-cafe/dessert_cafe.hpp"

namespace upsolve::dessert_cafe {

namespace {

bool is_tour(const algo::Grid<int>& kinds, int row, int col, int first_side, int second_side) {
  constexpr std::array<algo::Step, 4> kRound{{{1, 1}, {1, -1}, {-1, -1}, {-1, 1}}};
  std::array<bool, kKinds + 1> met{};
  for (int turn = 0; turn < 4; ++turn) {
    for (int step = 0; step < (turn % 2 == 0 ? first_side : second_side); ++step) {
      row += kRound[turn].rows;
      col += kRound[turn].cols;
      if (!kinds.contains(row, col) || met[kinds(row, col)]) return false;
      met[kinds(row, col)] = true;
    }
  }
  return true;
}

}  // namespace

DessertCafe::Answer DessertCafe::naive(const Case& kinds) {
  int most = -1;
  kinds.for_each([&](int row, int col) {
    for (int first = 1; first < size(kinds); ++first) {
      for (int second = 1; second < size(kinds); ++second) {
        if (is_tour(kinds, row, col, first, second)) most = std::max(most, 2 * (first + second));
      }
    }
  });
  return most;
}

}  // namespace upsolve::dessert_cafe
