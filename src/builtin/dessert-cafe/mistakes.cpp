// Solvers that are wrong on purpose, in the ways that learners' are.
#include <algorithm>
#include <array>

#include "builtin/dessert-cafe/dessert_cafe.hpp"

namespace upsolve::dessert_cafe {

namespace {

using Kinds = DessertCafe::Case;
using Answer = DessertCafe::Answer;

// The defaults are the problem's.
struct Rules {
  // Bits for the top, bottom, left and right edges, which no tour may touch.
  int closed_edges = 0;
  bool squares_only = false;
  int highest_kind = kKinds;
  bool highest_may_repeat = false;
};

bool is_tour(const Kinds& kinds, int row, int col, std::array<int, 2> sides, const Rules& rules) {
  constexpr std::array<algo::Step, 4> kRound{{{1, 1}, {1, -1}, {-1, -1}, {-1, 1}}};
  const int last = kinds.rows() - 1;
  const int touched = (row == 0 ? 1 : 0) | (row + sides[0] + sides[1] == last ? 2 : 0) |
                      (col == sides[1] ? 4 : 0) | (col + sides[0] == last ? 8 : 0);
  if ((touched & rules.closed_edges) != 0 || (rules.squares_only && sides[0] != sides[1])) {
    return false;
  }
  std::array<bool, kKinds + 1> met{};
  for (int turn = 0; turn < 4; ++turn) {
    for (int step = 0; step < sides[turn % 2]; ++step) {
      const int kind = kinds(row += kRound[turn].rows, col += kRound[turn].cols);
      if (met[kind] || kind > rules.highest_kind) return false;
      met[kind] = kind < kKinds || !rules.highest_may_repeat;
    }
  }
  return true;
}

Answer longest(const Kinds& kinds, const Rules& rules) {
  int most = -1;
  kinds.for_each([&](int row, int col) {
    for (int right = 1; col + right < kinds.cols(); ++right) {
      for (int left = 1; left <= col && row + right + left < kinds.rows(); ++left) {
        if (2 * (right + left) > most && is_tour(kinds, row, col, {right, left}, rules)) {
          most = 2 * (right + left);
        }
      }
    }
  });
  return most;
}

// What lies past the end of the array reads as met, or as never met.
Answer kind_100(const Kinds& kinds, int variant) {
  return longest(
      kinds, variant == 0 ? Rules{.highest_kind = kKinds - 1} : Rules{.highest_may_repeat = true});
}

Answer edge_tours_missed(const Kinds& kinds, int variant) {
  return longest(kinds, {.closed_edges = variant + 1});
}

// One step and back: down to the right, down to the left, or either.
Answer out_and_back(const Kinds& kinds, int variant) {
  Answer most = longest(kinds, {});
  kinds.for_each([&](int row, int col) {
    const auto differs = [&](int step) {
      return kinds.get_or(row + 1, col + step, kinds(row, col)) != kinds(row, col);
    };
    if ((variant != 1 && differs(1)) || (variant != 0 && differs(-1))) {
      most = std::max<Answer>(most, 2);
    }
  });
  return most;
}

Answer squares_only(const Kinds& kinds, int /*variant*/) {
  return longest(kinds, {.squares_only = true});
}

Answer zero_for_no_tour(const Kinds& kinds, int /*variant*/) {
  return std::max<Answer>(0, longest(kinds, {}));
}

constexpr auto kMistakes = std::to_array<builtin::Mistake<Kinds>>({
    {{"kind-100",
      {"Kind 100 is handled differently from the others. An array of 100 has no index 100.",
       "100번 디저트만 다르게 처리됩니다. 크기가 100인 배열에는 인덱스 100이 없습니다."},
      2},
     kind_100},
    {{"edge-tours-missed",
      {"Tours that touch an edge of the grid are missed. Check the bounds for the first and last "
       "rows and columns.",
       "격자의 가장자리에 닿는 투어를 놓칩니다. 첫 행과 열, 마지막 행과 열의 범위 검사를 "
       "확인하세요."},
      15},
     edge_tours_missed},
    {{"out-and-back",
      {"Going out and straight back is accepted as a tour. Every side of the rectangle needs at "
       "least one step.",
       "갔다가 그대로 되돌아오는 길도 투어로 봅니다. 사각형의 네 변 모두 한 칸 이상이어야 합니다."},
      3},
     out_and_back},
    {{"squares-only",
      {"Only tours with four equal sides are tried. A tour may be any rectangle.",
       "네 변의 길이가 같은 투어만 찾습니다. 투어는 직사각형이어도 됩니다."}},
     squares_only},
    {{"zero-for-no-tour",
      {"Where there is no tour the program prints 0. The answer then is -1.",
       "투어가 없을 때 0을 출력합니다. 이때의 답은 -1입니다."}},
     zero_for_no_tour},
});

}  // namespace

std::span<const builtin::Mistake<Kinds>> DessertCafe::mistakes() { return kMistakes; }

}  // namespace upsolve::dessert_cafe
