// Changing a letter touches one pair, so it moves the score by at most 1; and one change can make
// any pair differ or agree. So the answer is the distance from the score to the goal. O(N).
#include <cstddef>
#include <cstdlib>
#include <string>

#include "builtin/k-goodness/k_goodness.hpp"

namespace upsolve::k_goodness {

KGoodness::Answer KGoodness::solve(const Case& puzzle) {
  const std::string& letters = puzzle.letters;
  int score = 0;
  for (std::size_t front = 0; front < letters.size() / 2; ++front) {
    const std::size_t back = letters.size() - 1 - front;
    if (letters[front] != letters[back]) ++score;
  }
  // The score may be above the goal as well as below it.
  return std::abs(score - puzzle.goal);
}

}  // namespace upsolve::k_goodness
