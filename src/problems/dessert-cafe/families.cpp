#include <algorithm>
#include <array>
#include <numeric>

#include "problems/dessert-cafe/dessert_cafe.hpp"

namespace upsolve::dessert_cafe {

namespace {

using algo::Random;
using problem::Sizing;
using Kinds = DessertCafe::Case;

Kinds from_range(Random& random, int side, int low, int high) {
  return algo::make_grid<int>(side, side, [&](int, int) { return random.between(low, high); });
}

Kinds tiny(Random& random, int size) { return from_range(random, size, 1, 9); }

Kinds any(Random& random, int size) {
  return from_range(random, size, 1, random.pick(std::array{5, 10, 30, kKinds}));
}

Kinds largest(Random& random, int size) { return from_range(random, size, 1, kKinds); }

Kinds highest_kinds(Random& random, int size) {
  return from_range(random, size, kKinds - 7, kKinds);
}

// Every diagonal is free of repeats for as long as can be, but every tour has one.
Kinds stripes(Random& random, int size) {
  const bool by_row = random.percent(50);
  return algo::make_grid<int>(size, size,
                              [&](int row, int col) { return (by_row ? row : col) % kKinds + 1; });
}

// A grid of one kind, but for one tour that touches a corner's two edges.
Kinds one_tour(Random& random, int size) {
  std::array<int, kKinds> menu{};
  std::iota(menu.begin(), menu.end(), 1);
  random.shuffle(menu);
  Kinds kinds(size, size, menu[0]);
  const int tallest = std::min(size - 1, kKinds / 2);
  const int height = random.percent(50) ? tallest : random.between(2, tallest);
  const int right = random.between(1, height - 1);
  const int left = height - right;
  const int row = random.percent(50) ? 0 : size - 1 - height;
  const int col = random.percent(50) ? left : size - 1 - right;
  int served = 0;
  for (int down = 0; down <= height; ++down) {
    kinds(row + down, col + std::min(down, 2 * right - down)) = menu[served++];
    if (down == 0 || down == height) continue;
    kinds(row + down, col - std::min(down, 2 * left - down)) = menu[served++];
  }
  return kinds;
}

constexpr auto kFamilies = std::to_array<problem::Family<Kinds>>({
    {problem::kTiny, tiny},
    {problem::kRandom, any},
    {problem::kLargest, largest},
    {problem::kLargeThenSmall, largest},
    {{"highest-kinds",
      Sizing::varied,
      {"Kinds up to 100, for an array that is one too short",
       "100번까지의 디저트: 한 칸 모자란 배열을 잡습니다"}},
     highest_kinds},
    {{"stripes",
      Sizing::full,
      {"Long walks but no tour, for going out and back",
       "길게 걸을 수 있지만 투어는 없음: 왕복을 허용한 실수를 잡습니다"}},
     stripes},
    {{"one-tour", Sizing::varied, {"A single tour, along the edges", "가장자리에 닿는 투어 하나"}},
     one_tour},
});

}  // namespace

std::span<const problem::Family<Kinds>> DessertCafe::families() { return kFamilies; }

}  // namespace upsolve::dessert_cafe
