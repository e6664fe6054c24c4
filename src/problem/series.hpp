// The values of one name in an input.
#pragma once

#include <string>
#include <vector>

namespace upsolve::problem {

struct Series {
  // The same in every input of a problem.
  int field = 0;
  // It may be empty.
  std::string name{};
  // Its values are words or letters, and not numbers.
  bool is_text = false;
  // As they are written.
  std::vector<std::string> values{};
};

}  // namespace upsolve::problem
