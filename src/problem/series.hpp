// The values of one name in an input.
#pragma once

#include <cstdint>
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
  // These are of its first value: its range, the field of any size that it counts up to, and those
  // of the sizes that count the lists round it.
  std::int64_t low = 0;
  std::int64_t high = 0;
  int top_field = -1;
  std::vector<int> count_fields{};
};

}  // namespace upsolve::problem
