// What a statement promises of the arguments, in one form for both of its languages.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "input/arguments/fields.hpp"

namespace upsolve::arguments {

struct Claim {
  enum class Kind {
    // `1 ≤ k ≤ nums.length`.
    comparison,
    // Its words list values or letters.
    choices,
    distinct,
    // Its words say which way.
    order,
    permutation,
    // Its words are of the edges, such as that they make a tree.
    graph,
    // The result fits in 32 bits.
    small_result,
    unknown,
  };

  Kind kind;
  std::string words{};
  Ids subjects{};
};

struct Promise {
  // As it is written.
  std::string sentence;
  std::vector<Claim> claims{};
  // It comes from the story, and may mean something else. It is kept only if the examples keep it.
  bool is_hint = false;
};

using Promises = std::vector<Promise>;

// With ≤, ≥, = and ≠, and numbers that have no commas.
std::string with_plain_marks(std::string_view sentence);
// The fields that a sentence names, in its order.
Ids fields_named_in(std::string_view sentence, const Fields& fields);

// LeetCode's constraints, and Programmers' 제한사항.
Promises english_promises(std::string_view statement, const Fields& fields);
Promises korean_promises(std::string_view statement, const Fields& fields);

}  // namespace upsolve::arguments
