#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "builtin/crosses/crosses.hpp"

namespace upsolve::crosses {

namespace {

using algo::Random;
using builtin::Sizing;
using Stars = Crosses::Case;

constexpr int kShortest = Crosses::kFacts.min_size;

void paint(Stars& stars, const Cross& cross) {
  for (int i = -cross.size; i <= cross.size; ++i) {
    stars(cross.row + i, cross.col) = stars(cross.row, cross.col + i) = 1;
  }
}

Stars painted(Random& random, builtin::Shape shape) {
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
  Stars stars = painted(random, builtin::any_shape(random, kShortest, size));
  if (random.percent(40)) stars.cells()[random.between(0, stars.rows() * stars.cols() - 1)] ^= 1;
  return stars;
}

Stars largest(Random& random, int size) { return painted(random, {size, size}); }

Stars tall(Random& random, int size) {
  return painted(random, {size, builtin::short_side(random, kShortest, size)});
}

Stars wide(Random& random, int size) {
  return painted(random, {builtin::short_side(random, kShortest, size), size});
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

Stars portrait(Random& random, int size) {
  return painted(random, {size, builtin::third_of(kShortest, size)});
}

Stars landscape(Random& random, int size) {
  return painted(random, {builtin::third_of(kShortest, size), size});
}

Stars giant_cross(Random& random, int size) {
  Stars stars(size, size);
  const int arm = (size - 1) / 2;
  const int row = random.between(arm, size - 1 - arm);
  paint(stars, {row, random.between(arm, size - 1 - arm), arm});
  return stars;
}

// Each cross is the only one that covers its stars.
Stars edge_crosses(Random& random, int size) {
  const int other = random.pick(std::array{kShortest, builtin::third_of(kShortest, size), size});
  Stars stars = random.percent(50) ? Stars(size, other) : Stars(other, size);
  for (const int row : {1, stars.rows() / 2, stars.rows() - 2}) {
    for (const int col : {1, stars.cols() / 2, stars.cols() - 2}) paint(stars, {row, col, 1});
  }
  return stars;
}

// Crosses cover all that is not next to the star, so a mark in a wrong cell hides it.
Stars lone_star(Random& random, int size) {
  const int other = random.pick(std::array{builtin::third_of(kShortest, size), size});
  Stars stars = random.percent(50) ? Stars(size, other) : Stars(other, size);
  const int star_row = random.between(0, 2) * (stars.rows() - 1) / 2;
  const int star_col = random.between(0, 2) * (stars.cols() - 1) / 2;
  for (int row = 1; row + 1 < stars.rows(); ++row) {
    for (int col = 1; col + 1 < stars.cols(); ++col) {
      if (std::abs(row - star_row) + std::abs(col - star_col) > 2) paint(stars, {row, col, 1});
    }
  }
  stars(star_row, star_col) = 1;
  return stars;
}

// Flips the centre, or an arm's middle, its tip, or the cell past the tip.
Stars broken_cross(Random& random, int size) {
  Stars stars(size, size);
  const int centre = size / 2;
  const int arm = std::max(1, (size - 3) / 2);
  paint(stars, {centre, centre, arm});
  const algo::Step step = random.pick(algo::kSides);
  const int distance =
      random.pick(std::array{0, arm / 2, arm, std::min(arm + 1, size - 1 - centre)});
  stars(centre + distance * step.rows, centre + distance * step.cols) ^= 1;
  return stars;
}

// The holes keep clear of the edges, whose stars are the hardest to cover.
Stars holes(Random& random, int size) {
  Stars stars = no_corners(random, size);
  for (int left = size < 7 ? 0 : size / 2; left > 0; --left) {
    const int row = random.between(3, size - 4);
    stars(row, random.between(3, size - 4)) = 0;
  }
  return stars;
}

// Noise without the stars that no cross covers, so that near misses are not hidden by a -1.
Stars speckled(Random& random, int size) {
  const int percent = random.between(75, 85);
  const Stars noise =
      algo::make_grid<std::uint8_t>(size, size, [&](int, int) { return random.percent(percent); });
  const Stars bare = bare_stars(noise, largest_crosses(noise));
  return algo::make_grid<std::uint8_t>(
      size, size, [&](int row, int col) { return noise(row, col) != 0 && bare(row, col) == 0; });
}

constexpr auto kFamilies = std::to_array<builtin::Family<Stars>>({
    {builtin::kTiny, any},
    {builtin::kRandom, any},
    {builtin::kLargest, largest},
    {builtin::kTall, tall},
    {builtin::kWide, wide},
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
    {builtin::kPortrait, portrait},
    {builtin::kLandscape, landscape},
    {{.name = "giant-cross",
      .sizing = Sizing::varied,
      .about = {"The largest cross, wherever it fits",
                "들어갈 수 있는 자리마다 놓은 최대 크기의 십자가"},
      .variants = 4},
     giant_cross},
    {{.name = "edge-crosses",
      .sizing = Sizing::varied,
      .about = {"The smallest crosses in the corners and along the edges",
                "귀퉁이와 가장자리에 놓인 가장 작은 십자가들"},
      .variants = 5},
     edge_crosses},
    {{.name = "lone-star",
      .sizing = Sizing::varied,
      .about = {"One star apart, in a corner, on an edge or in the middle",
                "귀퉁이나 가장자리, 한가운데에 홀로 떨어진 별 하나"},
      .variants = 27},
     lone_star},
    {{.name = "broken-cross",
      .sizing = Sizing::varied,
      .about = {"A cross with one star too few or too many", "별이 하나 모자라거나 남는 십자가"},
      .variants = 13},
     broken_cross},
    {{"holes",
      Sizing::full,
      {"Stars but for a few cells, for arms that jump a gap",
       "몇 칸만 빼고 모두 별: 빈칸을 건너뛰는 실수를 잡습니다"}},
     holes},
    {{"speckled",
      Sizing::full,
      {"Dense and ragged, but coverable", "빽빽하고 들쭉날쭉하지만 덮을 수 있는 격자"}},
     speckled},
});

}  // namespace

std::span<const builtin::Family<Stars>> Crosses::families() { return kFamilies; }

}  // namespace upsolve::crosses
