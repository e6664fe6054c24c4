// The pairs that differ, and the letters to change.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "builtin/k-goodness/k_goodness.hpp"

namespace upsolve::k_goodness {

struct Findings {
  Puzzle puzzle;
  int score = 0;
  // The pairs whose back letter changes, counted from the outside.
  std::vector<int> mended{};
  // The string with those changes.
  std::string changed{};
  std::int64_t answer = 0;

  [[nodiscard]] int length() const { return static_cast<int>(puzzle.letters.size()); }
  [[nodiscard]] int mirror_of(int index) const { return length() - 1 - index; }
  [[nodiscard]] bool differs(int index) const {
    return puzzle.letters[index] != puzzle.letters[mirror_of(index)];
  }
};

Witness witness_of(const Findings& findings);
Message summary_of(const Findings& findings);
builtin::Drawing draw(const Findings& findings, const doc::View& view);

}  // namespace upsolve::k_goodness
