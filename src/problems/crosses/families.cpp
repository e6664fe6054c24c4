#include <algorithm>
#include <array>
#include <cstdint>

#include "problems/crosses/crosses.hpp"

namespace upsolve::crosses {

namespace {

using algo::Random;
using problem::Sizing;
using Stars = Crosses::Case;

constexpr int kShortest = Crosses::kFacts.min_size;

void paint(Stars& stars, const Cross& cross) {
  for (int i = -cross.size; i <= cross.size; ++i) {
    stars(cross.row + i, cross.col) = stars(cross.row, cross.col + i) = 1;
  }
}

Stars painted(Random& random, problem::Shape shape) {
  Stars stars(shape.rows, shape.cols);
  const int fitting = (std::min(shape.rows, shape.cols) - 1) / 2;
  const int largest = std::min(fitting, random.pick(std::array{2, 8, 20, 50}));
  const int most = static_cast<int>(shape.cells() / (4 * largest + 1)) + 1;
  for (int left = random.between(most / 4 + 1, most); left > 0; --left) {
    const int size = random.between(1, largest);
    const int row = random.between(size, shape.rows - 1 - size);
    paint(stars, {row, random.between(size, shape.cols - 1 - size), size});
  }
  return stars;
}

// Flipping a cell often leaves no cover.
Stars any(Random& random, int size) {
  Stars stars = painted(random, problem::any_shape(random, kShortest, size));
  if (random.percent(40)) stars.cells()[random.between(0, stars.rows() * stars.cols() - 1)] ^= 1;
  return stars;
}

Stars largest(Random& random, int size) { return painted(random, {size, size}); }

Stars tall(Random& random, int size) {
  return painted(random, {size, problem::short_side(random, kShortest, size)});
}

Stars wide(Random& random, int size) {
  return painted(random, {problem::short_side(random, kShortest, size), size});
}

Stars no_stars(Random& /*random*/, int size) { return {size, size}; }

Stars all_stars(Random& /*random*/, int size) { return {size, size, 1}; }

Stars no_corners(Random& random, int size) {
  Stars stars = all_stars(random, size);
  stars(0, 0) = stars(0, size - 1) = stars(size - 1, 0) = stars(size - 1, size - 1) = 0;
  return stars;
}

Stars one_cross(Random& random, int size) {
  Stars stars(size, size);
  const int arm = random.percent(50) ? (size - 1) / 2 : random.between(1, (size - 1) / 2);
  const int row = random.between(arm, size - 1 - arm);
  paint(stars, {row, random.between(arm, size - 1 - arm), arm});
  return stars;
}

// No cross reaches a corner.
Stars stray_star(Random& random, int size) {
  Stars stars = largest(random, size);
  const int row = random.percent(50) ? 0 : size - 1;
  stars(row, random.percent(50) ? 0 : size - 1) = 1;
  return stars;
}

constexpr auto kFamilies = std::to_array<problem::Family<Stars>>({
    {problem::kTiny, any},
    {problem::kRandom, any},
    {problem::kLargest, largest},
    {problem::kTall, tall},
    {problem::kWide, wide},
    {{"no-stars",
      Sizing::varied,
      {"The answer is 0 crosses, not -1", "답은 -1이 아니라 십자가 0개"}},
     no_stars},
    {{"all-stars",
      Sizing::full,
      {"Only the corners cannot be covered", "네 귀퉁이만 덮을 수 없음"}},
     all_stars},
    {{"no-corners",
      Sizing::full,
      {"Stars but for the corners, for printing over N * M crosses",
       "귀퉁이만 빼고 모두 별: N * M개 넘게 출력하는 풀이를 잡습니다"}},
     no_corners},
    {{"one-cross",
      Sizing::varied,
      {"A single cross, often the largest that fits",
       "십자가 하나, 흔히 들어갈 수 있는 최대 크기"}},
     one_cross},
    {{"stray-star", Sizing::full, {"Coverable but for one star", "별 하나만 덮을 수 없음"}},
     stray_star},
});

}  // namespace

std::span<const problem::Family<Stars>> Crosses::families() { return kFamilies; }

}  // namespace upsolve::crosses
