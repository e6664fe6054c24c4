// Learns a validator's habits, from the examples and from inputs that are made to break them.
#pragma once

#include "input/validator/runner.hpp"

namespace upsolve::validator {

struct Study {
  Habits habits;
  // Small legal inputs.
  std::vector<std::string> examples{};
  // The first number is said to count cases.
  bool counts_cases = false;
  // In one input, if they can also be taken apart; otherwise 0.
  Number most_cases = 0;
};

// Those of `given` that are not legal are left out.
Study study(Runner& runner, const std::vector<std::string>& given);

}  // namespace upsolve::validator
