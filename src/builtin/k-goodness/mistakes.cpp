// Solvers that are wrong on purpose, in the ways that learners' are.
#include <algorithm>
#include <array>
#include <cstdlib>

#include "builtin/k-goodness/k_goodness.hpp"

namespace upsolve::k_goodness {

namespace {

using Answer = KGoodness::Answer;

// The pairs start at `first`, and their indices add up to N - 1 + `shift`.
int score(const Puzzle& puzzle, int first = 0, int shift = 0) {
  const int length = KGoodness::size(puzzle);
  int differing = 0;
  for (int front = first; front < first + length / 2; ++front) {
    // Index N is the string's closing zero.
    if (puzzle.letters[front] != puzzle.letters[length - 1 + shift - front]) ++differing;
  }
  return differing;
}

Answer missing_abs(const Puzzle& puzzle, int variant) {
  return variant == 0 ? puzzle.goal - score(puzzle) : score(puzzle) - puzzle.goal;
}

Answer pairs_counted_twice(const Puzzle& puzzle, int /*variant*/) {
  return std::abs(2 * score(puzzle) - puzzle.goal);
}

Answer mirror_off_by_one(const Puzzle& puzzle, int variant) {
  constexpr std::array<std::array<int, 2>, 4> kFirstAndShift{{{0, 1}, {0, -1}, {1, 1}, {1, 2}}};
  return std::abs(score(puzzle, kFirstAndShift[variant][0], kFirstAndShift[variant][1]) -
                  puzzle.goal);
}

Answer equal_pairs_counted(const Puzzle& puzzle, int /*variant*/) {
  return std::abs(KGoodness::size(puzzle) / 2 - score(puzzle) - puzzle.goal);
}

Answer surplus_ignored(const Puzzle& puzzle, int /*variant*/) {
  return std::max(0, puzzle.goal - score(puzzle));
}

constexpr auto kMistakes = std::to_array<builtin::Mistake<Puzzle>>({
    {{"missing-abs",
      {"The answer comes out negative, for want of an absolute value. The score can start on "
       "either side of K.",
       "절댓값이 빠져서 답이 음수가 됩니다. 처음 점수는 K보다 클 수도, 작을 수도 있습니다."},
      2},
     missing_abs},
    {{"pairs-counted-twice",
      {"Each pair is counted twice, once from each end. The score looks at the first half only.",
       "한 쌍을 양쪽에서 한 번씩, 두 번 셉니다. 점수는 앞쪽 절반에 대해서만 셉니다."}},
     pairs_counted_twice},
    {{"mirror-off-by-one",
      {"The mirrored index is off by one. The statement counts letters from 1; check what the "
       "first letter is compared with.",
       "대칭 위치의 인덱스가 하나 어긋났습니다. 문제는 글자를 1부터 셉니다. 첫 글자를 무엇과 "
       "비교하는지 확인하세요."},
      4},
     mirror_off_by_one},
    {{"equal-pairs-counted",
      {"The pairs that agree are counted. The score is the number of pairs that differ.",
       "글자가 같은 쌍을 세고 있습니다. 점수는 글자가 다른 쌍의 수입니다."}},
     equal_pairs_counted},
    {{"surplus-ignored",
      {"A score above K is taken as good enough. It must be exactly K.",
       "점수가 K보다 크면 그대로 둡니다. 점수는 정확히 K여야 합니다."}},
     surplus_ignored},
});

}  // namespace

std::span<const builtin::Mistake<Puzzle>> KGoodness::mistakes() { return kMistakes; }

}  // namespace upsolve::k_goodness
