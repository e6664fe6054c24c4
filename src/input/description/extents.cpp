#include <algorithm>

#include "input/description/analysis.hpp"

namespace upsolve::description {
namespace {

// At most so many, in an input that keeps to the caps.
Real values_within(const Description& description, const std::vector<Number>& caps) {
  std::vector<Interval> reach(description.variables.size());
  const auto turns_of = [&](const Repeat& repeat) {
    return std::max<Real>(0, repeat.count.reach(reach).high);
  };
  Real total = 0;
  for (std::size_t id = 0; id < reach.size(); ++id) {
    const Variable& variable = description.variables[id];
    if (variable.role == Variable::Role::index) {
      const Repeat& repeat = description.repeats[variable.scope.back()];
      reach[id] = {1, std::max<Real>(1, turns_of(repeat))};
      continue;
    }
    reach[id] = variable.meanings_of(
        {variable.range.low, variable.ceiling ? caps[id] : variable.range.high});
    Real count = 1;
    for (const int block : variable.scope) {
      if (block >= 0) count *= turns_of(description.repeats[block]);
    }
    total += count;
  }
  return total;
}

}  // namespace

std::vector<Number> caps_for(const Description& description, Number size, Number cases, int lead) {
  const auto capped = [&](Number for_lead, Number for_others) {
    std::vector<Number> caps;
    for (int id = 0; const Variable& variable : description.variables) {
      // What counts nothing and goes up to 10^9 is a value like any other.
      const bool is_free = !variable.is_size && variable.range.high > kMostValues;
      const Number as_size = id == lead ? for_lead : for_others;
      const Number cap = is_free ? variable.range.high : as_size;
      const Number low = variable.range.low;
      caps.push_back(std::clamp(cap, low, std::max(low, variable.ceiling.value_or(low))));
      ++id;
    }
    if (description.has_case_count) caps[0] = cases;
    return caps;
  };
  const auto largest = [&](const auto& caps_at) {
    Number fits = 1;
    for (Number step = Number{1} << 31; step > 0; step /= 2) {
      if (fits + step <= size && values_within(description, caps_at(fits + step)) <= kMostValues) {
        fits += step;
      }
    }
    return fits;
  };
  const Number for_lead = largest([&](Number cap) { return capped(cap, 1); });
  return capped(for_lead, largest([&](Number cap) { return capped(for_lead, cap); }));
}

}  // namespace upsolve::description
