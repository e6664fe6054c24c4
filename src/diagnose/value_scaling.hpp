// Growth in how large the numbers are, where it is not in how many there are: N in "the Nth prime".
#pragma once

#include "diagnose/subject.hpp"

namespace upsolve::diagnose {

struct ValueScaling {
  // The subject's, but a case's size and its count of values are both its largest number.
  problem::InputModel model;
  Message name;
};

// Nothing if the cases' numbers are too small to be lowered, or cannot be.
std::optional<ValueScaling> value_scaling_of(const problem::InputModel& model, const Cases& cases);

}  // namespace upsolve::diagnose
