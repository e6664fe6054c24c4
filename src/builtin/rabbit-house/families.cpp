#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "builtin/rabbit-house/rabbit_house.hpp"

namespace upsolve::rabbit_house {

namespace {

using algo::Random;
using builtin::Sizing;
using Heights = RabbitHouse::Case;

constexpr int kTallest = kHeight.max;

Heights up_to(Random& random, builtin::Shape shape, int tallest) {
  return algo::make_grid<int>(shape.rows, shape.cols,
                              [&](int, int) { return random.between(0, tallest); });
}

Heights tiny(Random& random, int size) {
  return up_to(random, builtin::any_shape(random, 1, size), 6);
}

Heights any(Random& random, int size) {
  const int tallest = random.pick(std::array{2, 50, 1000, 100'000, kTallest});
  return up_to(random, builtin::any_shape(random, 1, size), tallest);
}

Heights largest(Random& random, int size) { return up_to(random, {size, size}, kTallest); }

Heights tall(Random& random, int size) {
  return up_to(random, {size, builtin::short_side(random, 1, size)}, kTallest);
}

Heights wide(Random& random, int size) {
  return up_to(random, {builtin::short_side(random, 1, size), size}, kTallest);
}

Heights one_peak(Random& random, int size) {
  Heights heights(size, size);
  const auto edge_or_inside = [&] { return random.pick(std::array{0, size - 1, size / 2}); };
  const int row = edge_or_inside();
  heights(row, edge_or_inside()) = kTallest;
  return heights;
}

Heights hills(Random& random, int size) {
  Heights heights(size, size);
  for (int hill = 0; hill < 2 + size / 10; ++hill) {
    const int row = random.between(0, size - 1);
    const int col = random.between(0, size - 1);
    heights(row, col) = random.between(size / 2, size + 1);
  }
  return heights;
}

Heights safe(Random& random, int size) {
  const int top_row = random.between(0, size - 1);
  const int top_col = random.between(0, size - 1);
  return algo::make_grid<int>(size, size, [&](int row, int col) {
    return kTallest - std::abs(row - top_row) - std::abs(col - top_col);
  });
}

// Each stack outdoes all that the ones before it demanded.
Heights staircase(Random& random, int size) {
  const bool backwards = random.percent(50);
  const int cells = size * size;
  const int rise = std::max(1, kTallest / cells);
  return algo::make_grid<int>(size, size, [&](int row, int col) {
    const int index = row * size + col;
    return std::min(kTallest, rise * (backwards ? cells - 1 - index : index));
  });
}

// The peaks are close enough in height that each has a slope of its own.
Heights peaks(Random& random, builtin::Shape shape) {
  const int top = random.percent(50) ? kTallest : 40;
  return algo::make_grid<int>(shape.rows, shape.cols, [&](int, int) {
    return random.percent(3) ? top - random.between(0, 20) : 0;
  });
}

Heights portrait(Random& random, int size) {
  return peaks(random, {size, builtin::third_of(1, size)});
}

Heights landscape(Random& random, int size) {
  return peaks(random, {builtin::third_of(1, size), size});
}

Heights strip(Random& random, int size) {
  const int width = std::min(size, random.between(1, 2));
  Heights heights = random.percent(50) ? Heights(size, width) : Heights(width, size);
  (random.percent(50) ? heights.cells().front() : heights.cells().back()) = kTallest;
  return heights;
}

Heights corner_peak(Random& random, int size) {
  Heights heights(size, size);
  const int row = random.percent(50) ? 0 : size - 1;
  heights(row, random.percent(50) ? 0 : size - 1) = kTallest;
  return heights;
}

// Flat, or with the other extreme in every corner and in the middle of every edge.
Heights plateau(Random& random, int size) {
  const int level = random.percent(50) ? 0 : kTallest;
  Heights heights(size, size, level);
  if (random.percent(50)) return heights;
  for (const int row : {0, size / 2, size - 1}) {
    for (const int col : {0, size / 2, size - 1}) heights(row, col) = kTallest - level;
  }
  return heights;
}

// A ridge goes to and fro, a box lower at each step, so that its slopes cut across its bends.
Heights winding(Random& random, int size) {
  const int gap = random.between(2, 6);
  const bool upright = random.percent(50);
  const bool backwards = random.percent(50);
  return algo::make_grid<int>(size, size, [&](int row, int col) {
    if (upright) std::swap(row, col);
    if (backwards) row = size - 1 - row;
    const int lap = row / gap;
    const int along = lap % 2 == 0 ? col : size - 1 - col;
    const bool on_ridge = row % gap == 0 || along == size - 1;
    return on_ridge ? std::max(0, kTallest - lap * (size - 1) - along - row) : 0;
  });
}

constexpr auto kFamilies = std::to_array<builtin::Family<Heights>>({
    {builtin::kTiny, tiny},
    {builtin::kRandom, any},
    {builtin::kLargest, largest},
    {builtin::kLargeThenSmall, largest},
    {builtin::kTall, tall},
    {builtin::kWide, wide},
    {{"one-peak",
      Sizing::full,
      {"One tallest stack on a bare floor, for 32-bit sums",
       "빈 바닥에 가장 높은 칸 하나: 32비트 합을 잡습니다"}},
     one_peak},
    {{"hills",
      Sizing::full,
      {"A few stacks whose slopes meet, for too few sweeps",
       "비탈이 서로 만나는 몇 개의 봉우리: 부족한 스윕을 잡습니다"}},
     hills},
    {{"safe",
      Sizing::full,
      {"Steep but needing no box, for diagonal neighbours",
       "가파르지만 상자가 필요 없는 격자: 대각선 이웃을 잡습니다"}},
     safe},
    {{"staircase",
      Sizing::full,
      {"Ever taller stacks, for methods that raise a cell many times",
       "점점 높아지는 칸: 한 칸을 여러 번 올리는 풀이를 잡습니다"},
      /*is_slowest=*/true},
     staircase},
    {builtin::kPortrait, portrait},
    {builtin::kLandscape, landscape},
    {{.name = "strip",
      .sizing = Sizing::full,
      .about = {"One or two rows or columns, with the tallest stack at an end",
                "한쪽 끝이 가장 높은 한두 줄짜리 띠"},
      .variants = 8},
     strip},
    {{.name = "corner-peak",
      .sizing = Sizing::full,
      .about = {"The longest slope in each direction", "방향마다 가장 긴 비탈"},
      .variants = 4},
     corner_peak},
    {{.name = "plateau",
      .sizing = Sizing::full,
      .about = {"Only the lowest and highest stacks: flat, or with pits or spikes",
                "최저와 최고 높이만 있는 격자: 평평하거나 몇 칸만 꺼지거나 솟음"},
      .variants = 4},
     plateau},
    {{"winding",
      Sizing::full,
      {"A winding ridge, for visiting the cells in a wrong order",
       "구불구불한 능선: 잘못된 방문 순서를 잡습니다"}},
     winding},
});

}  // namespace

std::span<const builtin::Family<Heights>> RabbitHouse::families() { return kFamilies; }

}  // namespace upsolve::rabbit_house
