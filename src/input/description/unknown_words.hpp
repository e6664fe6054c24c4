// Any word could be a value's name, so one that was meant as a rule has to be told by other signs.
#pragma once

#include "input/description/spec.hpp"

namespace upsolve::description {

// These throw InputError.
//
// For the start of a line such as `A is prime`.
void refuse_unknown_property(const Cursor& line, const Declarations& declared);

// For what would be the name in `sorted string 5 of a-z`.
void refuse_word_before(const Token& word);

// For a name that has no sides and nothing of its own after it.
struct BareName {
  const Token& token;
  // It comes straight after a range or a graph, with no comma.
  bool follows_rules;
  // A later name's range would be its range too.
  bool shares_range;
};
void refuse_unknown_word(const BareName& name, const Declarations& declared);

}  // namespace upsolve::description
