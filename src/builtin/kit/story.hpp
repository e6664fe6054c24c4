// A problem in our own words, and the way to its solution.
#pragma once

#include <vector>

#include "text/scanner.hpp"
#include "upsolve/errors.hpp"

namespace upsolve::builtin {

// Each is one paragraph. Sizes and times are not repeated here; they are in the facts.
struct Story {
  Message statement;
  // Of one case.
  Message input;
  Message output;
  // Why the first sample has its answers.
  Message sample_note;
  // From a nudge to the method.
  std::vector<Message> hints;
  Message method;
  Message proof;
  Message cost;
};

inline Message range_of(const text::Field& field) {
  return text::say("{} to {}", "{}~{}", field.min, field.max);
}

}  // namespace upsolve::builtin
