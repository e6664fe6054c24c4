// From a function's examples and its statement to a description of its inputs.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "input/arguments/encoding.hpp"

namespace upsolve::arguments {

struct Described {
  Encoding encoding;
  std::string description{};
  // The sentences whose promises its inputs may break, and any strings whose form is not known.
  std::vector<std::string> unkept{};
  // The fields that stay within what the examples have, for want of a stated limit.
  std::vector<std::string> guessed{};
  bool has_small_result = false;
};

// Throws InputError if the examples have no one shape.
Described described(const problem::Call& call, const std::vector<Values>& examples,
                    std::string_view statement);

}  // namespace upsolve::arguments
