// What a search has tried, so that its finding nothing can be taken for what it is worth.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "problem/input_model.hpp"

namespace upsolve::diagnose {

struct Coverage {
  std::int64_t inputs = 0;
  std::size_t largest_bytes = 0;
  // Whether each of the extents has been at its limit. Never where no limits are known.
  bool has_reached_limits = false;
  std::vector<problem::Extent> extents{};

  void add(std::string_view input, const problem::InputModel& model);
};

// Of the program's conditions, each of which can go two ways.
struct Branches {
  struct Missed {
    int line;
    // What the condition never was.
    bool way;
  };

  int count = 0;
  int taken = 0;
  // A condition that was never reached is listed once, as never true.
  std::vector<Missed> missed{};
  // On so many small inputs.
  std::int64_t inputs = 0;
};

// The input on which the program took longest, of those that it passed.
struct Slowest {
  double seconds = 0;
  double reference_seconds = 0;
  // It is near its limit there, and far slower than the reference.
  bool is_warned_of = false;
};

}  // namespace upsolve::diagnose
