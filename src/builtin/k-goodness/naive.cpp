// Tries every two letters for each pair, and keeps the fewest changes for every score. O(N^2).
#include <algorithm>
#include <array>
#include <vector>

#include "builtin/k-goodness/k_goodness.hpp"

namespace upsolve::k_goodness {

namespace {

// The fewest changes that make a pair agree, and that make it differ.
std::array<int, 2> changes_for(char front, char back) {
  std::array<int, 2> fewest{2, 2};
  for (const char new_front : kLetter.symbols) {
    for (const char new_back : kLetter.symbols) {
      int& best = fewest[new_front == new_back ? 0 : 1];
      best = std::min(best, (new_front == front ? 0 : 1) + (new_back == back ? 0 : 1));
    }
  }
  return fewest;
}

}  // namespace

KGoodness::Answer KGoodness::naive(const Case& puzzle) {
  const int length = size(puzzle);
  const int unreachable = length + 1;
  std::vector<int> fewest(length / 2 + 1, unreachable);
  fewest[0] = 0;
  for (int pair = 0; pair < length / 2; ++pair) {
    const auto [to_agree, to_differ] =
        changes_for(puzzle.letters[pair], puzzle.letters[length - 1 - pair]);
    for (int score = pair + 1; score > 0; --score) {
      fewest[score] = std::min(fewest[score] + to_agree, fewest[score - 1] + to_differ);
    }
    fewest[0] += to_agree;
  }
  return fewest[puzzle.goal];
}

}  // namespace upsolve::k_goodness
