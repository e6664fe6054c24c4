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

}  // namespace upsolve::diagnose
