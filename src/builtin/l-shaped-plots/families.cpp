#include <algorithm>
#include <array>
#include <cstdint>

#include "builtin/l-shaped-plots/l_shaped_plots.hpp"

namespace upsolve::l_shaped_plots {

namespace {

using algo::Random;
using builtin::Sizing;
using Plots = LShapedPlots::Case;

Plots filled(Random& random, builtin::Shape shape, int percent) {
  return algo::make_grid<std::uint8_t>(shape.rows, shape.cols,
                                       [&](int, int) { return random.percent(percent); });
}

int any_density(Random& random) { return random.pick(std::array{30, 50, 70, 90, 99}); }

Plots tiny(Random& random, int size) {
  return filled(random, builtin::any_shape(random, 1, size), 90);
}

Plots any(Random& random, int size) {
  const builtin::Shape shape = builtin::any_shape(random, 1, size);
  return filled(random, shape, any_density(random));
}

Plots largest(Random& random, int size) {
  return filled(random, {size, size}, any_density(random));
}

Plots tall(Random& random, int size) {
  return filled(random, {size, builtin::short_side(random, 1, size)}, 98);
}

Plots wide(Random& random, int size) {
  return filled(random, {builtin::short_side(random, 1, size), size}, 98);
}

Plots all_ones(Random& /*random*/, int size) { return {size, size, 1}; }

// The arms are as long as an L needs, or one cell off.
Plots one_corner(Random& random, int size) {
  Plots plots(size, size);
  const int short_arm = random.between(1, size / 2 + 1);
  const int long_arm = 2 * short_arm + random.between(-1, 1);
  const bool upright = random.percent(50);
  const int row = random.percent(50) ? 0 : size - 1;
  const int col = random.percent(50) ? 0 : size - 1;
  for (int i = 0; i < size; ++i) {
    if (i < (upright ? long_arm : short_arm)) plots(row == 0 ? i : row - i, col) = 1;
    if (i < (upright ? short_arm : long_arm)) plots(row, col == 0 ? i : col - i) = 1;
  }
  return plots;
}

Plots lattice(Random& random, int size) {
  const int row_gap = random.between(2, 5);
  const int col_gap = random.between(2, 5);
  return algo::make_grid<std::uint8_t>(
      size, size, [&](int row, int col) { return row % row_gap == 0 || col % col_gap == 0; });
}

Plots portrait(Random& random, int size) {
  return filled(random, {size, builtin::third_of(1, size)}, random.between(90, 99));
}

Plots landscape(Random& random, int size) {
  return filled(random, {builtin::third_of(1, size), size}, random.between(90, 99));
}

// The smallest L fits along a width of 2, and across a width of 4.
Plots strip(Random& random, int size) {
  const int width = std::min(size, random.between(1, 4));
  return random.percent(50) ? Plots(size, width, 1) : Plots(width, size, 1);
}

Plots no_ones(Random& random, int size) {
  return filled(random, builtin::any_shape(random, 1, size), 0);
}

constexpr auto kFamilies = std::to_array<builtin::Family<Plots>>({
    {builtin::kTiny, tiny},
    {builtin::kRandom, any},
    {builtin::kLargest, largest},
    {builtin::kLargeThenSmall, all_ones},
    {builtin::kTall, tall},
    {builtin::kWide, wide},
    {{"all-ones",
      Sizing::full,
      {"The most Ls, for slow methods and narrow sums",
       "L이 가장 많은 격자: 느린 풀이와 좁은 자료형을 잡습니다"}},
     all_ones},
    {{"one-corner",
      Sizing::varied,
      {"Two arms that just fit or just miss, for orientation and rounding",
       "꼭 맞거나 한 칸 어긋난 두 팔: 방향 누락과 올림을 잡습니다"}},
     one_corner},
    {{"lattice",
      Sizing::full,
      {"Long thin lines, for arms of length 1",
       "길고 가는 선: 길이 1인 팔을 세는 실수를 잡습니다"}},
     lattice},
    {builtin::kPortrait, portrait},
    {builtin::kLandscape, landscape},
    {{.name = "strip",
      .sizing = Sizing::full,
      .about = {"One to four rows or columns of ones", "1로 채운 한 줄에서 네 줄짜리 띠"},
      .variants = 8},
     strip},
    {{"no-ones", Sizing::tiny, {"Nothing but zeros", "0만 있는 격자"}}, no_ones},
});

}  // namespace

std::span<const builtin::Family<Plots>> LShapedPlots::families() { return kFamilies; }

}  // namespace upsolve::l_shaped_plots
