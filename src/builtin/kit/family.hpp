// A family is one way to make a problem's cases.
#pragma once

#include <cstdint>
#include <string_view>

#include "algo/random.hpp"
#include "text/message.hpp"

namespace upsolve::builtin {

// The sizes of a family's cases when the user names none.
enum class Sizing {
  tiny,         // Small enough to work out on paper.
  varied,       // Anything that the contest allows.
  full,         // The contest's largest.
  largest,      // The contest's largest, in as many cases as it allows.
  alternating,  // The contest's largest, then a tiny one, and so on.
};

struct FamilyFacts {
  std::string_view name;
  Sizing sizing;
  text::Phrase about;
  // Harder on slow methods than `largest` is, so the judge gives it as many cases too.
  bool is_slowest = false;
  // How many different cases it has of a test set's largest size, if the judge is to try them all.
  int variants = 0;
};

template <class Case>
struct Family {
  FamilyFacts facts;
  // A case of exactly this size, which is never below the contest's smallest.
  Case (*make)(algo::Random& random, int size);
};

// The families that every problem has.
inline constexpr FamilyFacts kTiny{
    "tiny", Sizing::tiny, {"Small enough to work out on paper", "손으로 풀어 볼 만큼 작은 입력"}};
inline constexpr FamilyFacts kRandom{
    "random", Sizing::varied, {"Any size, any values", "임의의 크기와 값"}};
inline constexpr FamilyFacts kLargest{
    "largest",
    Sizing::largest,
    {"The most that the contest allows", "대회 제한 안에서 가장 큰 입력"}};

// For problems with many cases.
inline constexpr FamilyFacts kLargeThenSmall{
    "large-then-small",
    Sizing::alternating,
    {"A tiny case after each large one, for tables not cleared",
     "큰 케이스 뒤에 작은 케이스: 배열 초기화 누락을 잡습니다"}};

// For grids.
inline constexpr FamilyFacts kTall{
    "tall", Sizing::full, {"Many rows and few columns", "행은 많고 열은 적은 격자"}};
inline constexpr FamilyFacts kWide{
    "wide", Sizing::full, {"Many columns and few rows", "열은 많고 행은 적은 격자"}};
inline constexpr FamilyFacts kPortrait{
    "portrait", Sizing::full, {"Three times as many rows as columns", "행이 열의 세 배인 격자"}};
inline constexpr FamilyFacts kLandscape{
    "landscape", Sizing::full, {"Three times as many columns as rows", "열이 행의 세 배인 격자"}};

struct Shape {
  int rows;
  int cols;

  [[nodiscard]] std::int64_t cells() const { return std::int64_t{rows} * cols; }
};

// One side is `size`, and the other anything from `shortest` to that.
inline Shape any_shape(algo::Random& random, int shortest, int size) {
  const int other = random.between(shortest, size);
  return random.percent(50) ? Shape{size, other} : Shape{other, size};
}

// The short side of a tall or wide grid.
inline int short_side(algo::Random& random, int shortest, int size) {
  return random.between(shortest, size < shortest + 2 ? size : shortest + 2);
}

// The short side of a portrait or landscape grid.
inline int third_of(int shortest, int size) { return size / 3 < shortest ? shortest : size / 3; }

}  // namespace upsolve::builtin
