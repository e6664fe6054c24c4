// A usual mistake, as a solver that makes it on purpose.
#pragma once

#include <cstdint>
#include <string_view>

#include "text/message.hpp"

namespace upsolve::builtin {

struct MistakeFacts {
  std::string_view id;
  // What is wrong, without giving the solution away.
  text::Phrase explanation;
  // The ways to make it that give different answers.
  int variants = 1;
};

// Where a problem has a checker, `Result` is the whole output as text.
template <class Case, class Result = std::int64_t>
struct Mistake {
  MistakeFacts facts;
  Result (*solve)(const Case& one_case, int variant);
};

}  // namespace upsolve::builtin
