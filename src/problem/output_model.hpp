// The shape of a problem's outputs, by which a program's mistake can be recognised.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "text/message.hpp"

namespace upsolve::problem {

struct OutputModel {
  // Where an input has several cases, each has one line: `before_number`, the case's number,
  // `after_number`, and a whole number that is its answer.
  bool has_line_per_case;
  std::string before_number;
  std::string after_number;
  // The same text for outputs that a checker cannot tell apart. Where there are many right
  // answers, `one_case` is the input.
  std::function<std::string(const std::string& one_case, std::string_view output)> gist;

  // What is printed for the case with this number.
  [[nodiscard]] std::string labelled(int number, std::string_view answer) const {
    if (!has_line_per_case) return std::string(answer);
    return text::format("{}{}{}{}\n", before_number, number, after_number, answer);
  }
};

// A usual mistake, as a solver that makes it on purpose. The ways to make one share its id.
struct Mistake {
  std::string id;
  Message explanation;
  // The answer has no label.
  std::function<std::string(const std::string& one_case)> solve;
};

}  // namespace upsolve::problem
