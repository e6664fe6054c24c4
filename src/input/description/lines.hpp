// Sorts a description's text into the layout of the input and the constraints on it.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "input/description/tokens.hpp"

namespace upsolve::description {

struct Line {
  int indent;
  Tokens tokens;
};

struct Constraint {
  Tokens tokens;
  // It is about the names on these lines, if it can be; the same names may be in use elsewhere.
  std::int64_t first_line;
  std::int64_t last_line;
};

struct Lines {
  std::vector<Line> layout;
  std::vector<Constraint> constraints;
};

// Throws InputError.
Lines lines_of(std::string_view description);

bool is_comparison(const Token& token);

}  // namespace upsolve::description
