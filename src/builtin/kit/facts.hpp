// What a problem declares about itself, once, for the readers, the validator and the generators.
#pragma once

#include <span>
#include <string_view>

#include "text/message.hpp"

namespace upsolve::builtin {

// What a reader accepts. A case's size is its N, or the longer side of its grid.
struct Bounds {
  int min_size;
  int max_size;
  int max_cases;
};

// `solve` takes no more than this, whatever the problem.
inline constexpr int kMostCases = 1'000'000'000;
inline constexpr int kMostCells = 100'000'000;
inline constexpr int kLongestSquareSide = 10'000;
static_assert(kLongestSquareSide * kLongestSquareSide == kMostCells);

struct SetFacts {
  int max_size;
  int seconds;
  // 0 where the contest gave none.
  int points = 0;
  // How many cases may be larger than the first set allows; 0 for all of them.
  int max_large_cases = 0;
  // 0 where Python had no longer than the others.
  int python_seconds = 0;
  // How many cases of the largest size weigh as much as the contest's test; see docs/judging.md.
  // 0 where that is not known to be fewer than the limits allow.
  int contest_cases = 0;
};

// How an answer's line starts: `before`, the case's number, `after`.
struct CasePrefix {
  std::string_view before;
  std::string_view after;
};

inline constexpr CasePrefix kKickStartPrefix{"Case #", ": "};

struct Facts {
  std::string_view id;
  text::Phrase title;
  std::string_view origin;
  // Other names to find it by. The id and both titles need not be repeated.
  std::span<const std::string_view> aliases{};
  // From the smallest to the largest; each takes in the ones before it.
  std::span<const SetFacts> test_sets;
  // The inputs of the examples, which are our own.
  std::span<const std::string_view> samples;
  int memory_mb;
  // 0 where the stack could take all the memory.
  int stack_mb = 0;
  // The name that the contest's judge demanded.
  std::string_view java_class = "Solution";
  int min_size;
  // 1 means that the input has no line with T, and the answer no label.
  int max_cases;
  CasePrefix label{};
  // How many numbers open a case and give its size.
  int header_numbers;
  int max_solve_size;
  // Less where a long side is allowed only with a short one.
  int max_generated_size = max_solve_size;
  // What a case is made of, and the power of their number that a passing method's time grows by.
  text::Phrase values{"cells", "칸"};
  double usual_exponent = 1;
  // `explain` keeps several tables of a case in memory.
  int max_explained_values = 25'000'000;

  [[nodiscard]] constexpr bool has_case_count() const { return max_cases > 1; }
  [[nodiscard]] constexpr Bounds contest_limits() const {
    return {min_size, test_sets.back().max_size, max_cases};
  }
  [[nodiscard]] constexpr Bounds solve_limits() const {
    return {1, max_solve_size, has_case_count() ? kMostCases : 1};
  }
};

}  // namespace upsolve::builtin
