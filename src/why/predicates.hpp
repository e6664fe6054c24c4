// The things that may be said of an input, in its own names, or of its answer.
#pragma once

#include "why/survey.hpp"

namespace upsolve::why {

// A sample with its values read, by field.
struct Values {
  explicit Values(const Sample& its_sample);

  const Sample* sample;
  std::map<int, std::vector<long double>> numbers;
  std::map<int, std::string> letters;
};

struct Predicate {
  // "N = 1".
  Message text;
  // A lower one is plainer.
  int cost;
  std::function<bool(const Values&)> holds;
  // It may hold merely because an input is large: N ≥ 5, or that A is not in order.
  bool follows_size = false;
};

// Those that are true of `seed`, which is one of `all`. Their bounds come from the failing ones.
std::vector<Predicate> predicates_true_of(const Values& seed, const std::vector<Values>& all);

}  // namespace upsolve::why
