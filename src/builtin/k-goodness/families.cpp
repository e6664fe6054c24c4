#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "builtin/k-goodness/k_goodness.hpp"

namespace upsolve::k_goodness {

namespace {

using algo::Random;
using builtin::Sizing;

constexpr int kLetters = kLetter.symbols.size();

Puzzle of_letters(Random& random, int length, int letters) {
  std::string text(length, ' ');
  for (char& letter : text) letter = kLetter.symbols[random.between(0, letters - 1)];
  return {std::move(text), random.between(0, length / 2)};
}

// Exactly the pairs that `differs(index)` picks have different letters.
template <class Differs>
Puzzle with_pairs(Random& random, int length, const Differs& differs) {
  Puzzle puzzle = of_letters(random, length, kLetters);
  for (int front = 0; front < length / 2; ++front) {
    const int shift = differs(front) ? random.between(1, kLetters - 1) : 0;
    puzzle.letters[length - 1 - front] =
        kLetter.symbols[(puzzle.letters[front] - 'A' + shift) % kLetters];
  }
  return puzzle;
}

Puzzle tiny(Random& random, int size) { return of_letters(random, size, 2); }

Puzzle any(Random& random, int size) {
  return of_letters(random, size, random.pick(std::array{2, 3, kLetters}));
}

Puzzle palindrome(Random& random, int size) {
  Puzzle puzzle = with_pairs(random, size, [](int) { return false; });
  puzzle.goal = size / 2;
  return puzzle;
}

Puzzle all_differ(Random& random, int size) {
  Puzzle puzzle = with_pairs(random, size, [](int) { return true; });
  puzzle.goal = 0;
  return puzzle;
}

Puzzle one_pair(Random& random, int size) {
  const int differing = random.percent(50) ? 0 : size / 2 - 1;
  return with_pairs(random, size, [&](int front) { return front == differing; });
}

// The letters depend on the score alone, so that the variants are few.
Puzzle edge_goals(Random& random, int size) {
  const int pairs = size / 2;
  const int score = random.pick(std::array{0, pairs / 2, pairs});
  Random letters(score);
  Puzzle puzzle = with_pairs(letters, size, [&](int front) { return front < score; });
  puzzle.goal =
      std::clamp(random.pick(std::array{0, score - 1, score, score + 1, pairs}), 0, pairs);
  return puzzle;
}

Puzzle long_runs(Random& random, int size) {
  const char first = random.percent(50) ? 'A' : 'Z';
  const int run = random.percent(50) ? size : random.between(1, size);
  std::string text(run, first);
  text.resize(size, first == 'A' ? 'Z' : 'A');
  return {std::move(text), random.between(0, size / 2)};
}

constexpr auto kFamilies = std::to_array<builtin::Family<Puzzle>>({
    {builtin::kTiny, tiny},
    {builtin::kRandom, any},
    {builtin::kLargest, any},
    {builtin::kLargeThenSmall, any},
    {{"palindrome", Sizing::full, {"Score 0, and the highest goal", "점수는 0, 목표는 최대"}},
     palindrome},
    {{"all-differ",
      Sizing::full,
      {"The highest score and goal 0, for a missing absolute value",
       "점수는 최대, 목표는 0: 절댓값 누락을 잡습니다"}},
     all_differ},
    {{"one-pair",
      Sizing::varied,
      {"Only the outer or the inner pair differs, for indices off by one",
       "맨 바깥이나 맨 안쪽 쌍만 다름: 인덱스 실수를 잡습니다"}},
     one_pair},
    {{.name = "edge-goals",
      .sizing = Sizing::full,
      .about = {"K at 0, at N / 2, at the score or next to it",
                "K가 0이나 N / 2, 또는 점수와 같거나 1 차이"},
      .variants = 11},
     edge_goals},
    {{"long-runs",
      Sizing::full,
      {"One or two runs of A or Z", "A나 Z가 한두 덩어리로 이어진 문자열"}},
     long_runs},
});

}  // namespace

std::span<const builtin::Family<Puzzle>> KGoodness::families() { return kFamilies; }

}  // namespace upsolve::k_goodness
