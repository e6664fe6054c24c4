// What keeps a failure from being sure. It is plain data.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "judge/verdict.hpp"

namespace upsolve::judge {

inline constexpr text::Phrase kNoAnswer{
    "the reference finds no answer, so the input may break a promise of the statement",
    "기준 풀이가 답을 찾지 못했으므로 지문의 조건을 어긴 입력일 수 있습니다"};

// Something about a failure that may mean that the program is right all the same.
struct Oddity {
  enum class Kind {
    many_answers,
    last_digit,
    guessed_rule,
    unkept_promise,
    solved_program_agrees,
    no_reference,
    many_cases,
    near_limit,
    unlike_answer,
    empty_line,
    disconnected,
    // Statements seldom forbid these, and real tests often have them. An input without one is
    // preferred, but a failure with one counts.
    self_loop,
    repeated_edge,
  };

  Kind kind;
  Message reason;

  static bool is_doubt_kind(Kind kind) { return kind < Kind::self_loop; }
  [[nodiscard]] bool is_doubt() const { return is_doubt_kind(kind); }
};

// The weightiest comes first.
using Oddities = std::vector<Oddity>;

inline bool has_doubt(const Oddities& oddities) {
  return std::ranges::any_of(oddities, &Oddity::is_doubt);
}

// A failure that is shown, and does not count.
struct Doubt {
  Oddity oddity;
  Verdict verdict;
  Message fault;
  std::string input;
  std::string expected;
  std::string got;
  // Empty for an input that a search has made.
  std::string test{};
  // A shell command that runs the program on that one; it may be empty.
  std::string replay{};
};

}  // namespace upsolve::judge
