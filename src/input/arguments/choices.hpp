// The letters, words or numbers that a statement allows.
#pragma once

#include <string_view>

#include "input/arguments/values.hpp"

namespace upsolve::arguments {

struct Choices {
  // Strings, of which most are one letter.
  Values words{};
  Values numbers{};
  // Nothing else was said.
  bool is_whole = false;
};

// From "lowercase English letters and '_'", "either 0 or 1" or "알파벳 소문자와 숫자".
Choices choices_in(std::string_view phrase);

}  // namespace upsolve::arguments
