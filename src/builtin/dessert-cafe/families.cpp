#include <algorithm>
#include <array>
#include <numeric>
#include <span>

#include "builtin/dessert-cafe/dessert_cafe.hpp"

namespace upsolve::dessert_cafe {

namespace {

using algo::Random;
using builtin::Sizing;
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

// Gives the tour's cells the kinds of `menu`, in walking order.
void serve(Kinds& kinds, const Tour& tour, std::span<const int> menu) {
  int row = tour.row;
  int col = tour.col;
  const int half = tour.right + tour.left;
  for (int step = 0; step < 2 * half; ++step) {
    kinds(row, col) = menu[step];
    row += step < half ? 1 : -1;
    col += step < tour.right || step >= half + tour.right ? 1 : -1;
  }
}

int tallest_tour(int size) { return std::min(size - 1, kKinds / 2); }

// The least and the greatest heights, split in every way, and pushed into every corner.
Kinds extreme_tour(Random& random, int size) {
  const int tallest = tallest_tour(size);
  const int height = random.pick(std::array{2, 3, (tallest + 1) / 2, tallest - 1, tallest});
  const int right = random.between(1, height - 1);
  const int left = height - right;
  const int row = random.percent(50) ? 0 : size - 1 - height;
  const int col = random.percent(50) ? left : size - 1 - right;
  std::array<int, kKinds> menu{};
  std::iota(menu.rbegin(), menu.rend(), 1);
  Kinds kinds(size, size, 1);
  serve(kinds, {row, col, right, left}, menu);
  return kinds;
}

// One kind is on the tour twice, often at a corner or on the step before one.
Kinds spoilt_tour(Random& random, int size) {
  const int height = random.between(2, tallest_tour(size));
  const int right = random.between(1, height - 1);
  const int left = height - right;
  const int row = random.between(0, size - 1 - height);
  const int col = random.between(left, size - 1 - right);
  std::array<int, kKinds> menu{};
  std::iota(menu.begin(), menu.end(), 1);
  random.shuffle(menu);
  const int length = 2 * height;
  const int corner = random.pick(std::array{right, height, height + right, length});
  const int first = (corner - random.between(0, 1)) % length;
  const int second = (first + random.between(1, length - 1)) % length;
  menu[first] = menu[second] = random.pick(std::array{1, kKinds, menu[first]});
  Kinds kinds(size, size, menu[first]);
  serve(kinds, {row, col, right, left}, menu);
  return kinds;
}

constexpr auto kFamilies = std::to_array<builtin::Family<Kinds>>({
    {builtin::kTiny, tiny},
    {builtin::kRandom, any},
    {builtin::kLargest, largest},
    {builtin::kLargeThenSmall, largest},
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
    {{.name = "extreme-tour",
      .sizing = Sizing::varied,
      .about = {"The shortest, longest and thinnest tours, in each corner",
                "귀퉁이마다 놓은 가장 짧은 투어, 가장 긴 투어, 가장 가는 투어"},
      .variants = 134},
     extreme_tour},
    {{"spoilt-tour",
      Sizing::varied,
      {"A tour but for one repeat, for cells left unchecked",
       "디저트가 딱 한 번 겹치는 경로: 검사에서 빠진 칸을 잡습니다"}},
     spoilt_tour},
});

}  // namespace

std::span<const builtin::Family<Kinds>> DessertCafe::families() { return kFamilies; }

}  // namespace upsolve::dessert_cafe
