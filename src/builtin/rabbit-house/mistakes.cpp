// Solvers that are wrong on purpose, in the ways that learners' are.
#include <algorithm>
#include <array>
#include <cstdlib>

#include "builtin/rabbit-house/rabbit_house.hpp"

namespace upsolve::rabbit_house {

namespace {

using Heights = RabbitHouse::Case;
using Answer = RabbitHouse::Answer;

template <class HeightAt>
Answer boxes_up_to(const Heights& heights, const HeightAt& height_at) {
  Answer boxes = 0;
  heights.for_each(
      [&](int row, int col) { boxes += std::max(0, height_at(row, col) - heights(row, col)); });
  return boxes;
}

// Each cell in turn rises to what its neighbours at `sides` demand.
void pull(Heights& raised, algo::Step corner, std::span<const algo::Step> sides) {
  raised.sweep_from(corner, [&](int row, int col) {
    for (const algo::Step side : sides) {
      raised(row, col) =
          std::max(raised(row, col), raised.get_or(row + side.rows, col + side.cols, 0) - 1);
    }
  });
}

Answer one_sweep(const Heights& heights, int variant) {
  Heights raised = heights;
  if (variant == 0) pull(raised, {-1, -1}, std::array{algo::kUp, algo::kLeft});
  if (variant == 1) pull(raised, {1, 1}, std::array{algo::kDown, algo::kRight});
  if (variant == 2) pull(raised, {-1, -1}, algo::kSides);
  if (variant != 3) return boxes_up_to(heights, raised);
  raised.for_each([&](int row, int col) {
    for (const algo::Step side : algo::kSides) {
      if (!raised.contains(row + side.rows, col + side.cols)) continue;
      int& neighbour = raised(row + side.rows, col + side.cols);
      neighbour = std::max(neighbour, raised(row, col) - 1);
    }
  });
  return boxes_up_to(heights, raised);
}

Answer diagonal_neighbours(const Heights& heights, int /*variant*/) {
  constexpr std::array<algo::Step, 8> kAround{
      {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};
  Heights raised = heights;
  pull(raised, {-1, -1}, kAround);
  pull(raised, {1, 1}, kAround);
  return boxes_up_to(heights, raised);
}

// The first of the tallest cells, or the last.
Answer tallest_only(const Heights& heights, int variant) {
  const auto cells = heights.cells();
  const auto top =
      variant == 0 ? std::ranges::max_element(cells) : std::ranges::minmax_element(cells).max;
  const auto index = static_cast<int>(top - cells.begin());
  return boxes_up_to(heights, [&](int row, int col) {
    return *top - std::abs(row - index / heights.cols()) - std::abs(col - index % heights.cols());
  });
}

Answer no_propagation(const Heights& heights, int /*variant*/) {
  return boxes_up_to(heights, [&](int row, int col) {
    int tallest = 0;
    for (const algo::Step side : algo::kSides) {
      tallest = std::max(tallest, heights.get_or(row + side.rows, col + side.cols, 0));
    }
    return tallest - 1;
  });
}

// Up to the tallest, or to one below it.
Answer equal_heights(const Heights& heights, int variant) {
  const int tallest = std::ranges::max(heights.cells());
  return boxes_up_to(heights, [&](int, int) { return tallest - variant; });
}

constexpr auto kMistakes = std::to_array<builtin::Mistake<Heights>>({
    {{"one-sweep",
      {"The grid is swept only once. A tall cell also forces up the cells that the sweep has "
       "already passed.",
       "격자를 한 번만 훑습니다. 높은 칸은 이미 지나온 칸도 끌어올립니다."},
      4},
     one_sweep},
    {{"diagonal-neighbours",
      {"Cells that touch only at a corner are treated as neighbours. The rule is about cells that "
       "share a side.",
       "꼭짓점만 닿은 칸도 이웃으로 봅니다. 조건은 변을 공유하는 칸에만 적용됩니다."}},
     diagonal_neighbours},
    {{"tallest-only",
      {"Only the slope of the tallest cell is built. Other tall cells make demands of their own.",
       "가장 높은 칸 하나의 비탈만 만듭니다. 다른 높은 칸도 주변을 끌어올립니다."},
      2},
     tallest_only},
    {{"no-propagation",
      {"Each cell is compared with its neighbours' first heights. A cell that is raised can force "
       "its own neighbours up.",
       "이웃의 처음 높이하고만 비교합니다. 높아진 칸은 다시 그 이웃을 끌어올릴 수 있습니다."}},
     no_propagation},
    {{"equal-heights",
      {"Every cell is raised to the same level. Only neighbours must be close, so far cells may "
       "stay lower.",
       "모든 칸을 같은 높이로 올립니다. 이웃끼리만 차이가 작으면 되므로 먼 칸은 더 낮아도 됩니다."},
      2},
     equal_heights},
});

}  // namespace

std::span<const builtin::Mistake<Heights>> RabbitHouse::mistakes() { return kMistakes; }

}  // namespace upsolve::rabbit_house
