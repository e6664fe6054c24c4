#include "input/description/description.hpp"

#include <cmath>

namespace upsolve::description {
namespace {

Real units_in_one(int decimals) {
  Real units = 1;
  for (int i = 0; i < decimals; ++i) units *= 10;
  return units;
}

}  // namespace

Real Variable::meaning_of(Number value) const {
  return meanings.empty() ? static_cast<Real>(value) / units_in_one(decimals) : meanings[value];
}

Interval Variable::units_of(const Interval& meaning) const {
  if (decimals == 0) return meaning;
  // 0.1 is not exact in binary, and ten of it must still be 1.
  const auto scaled = [&](Real end) {
    const Real units = end * units_in_one(decimals);
    return std::abs(units - std::round(units)) < 1e-3L ? std::round(units) : units;
  };
  return {scaled(meaning.low), scaled(meaning.high)};
}

void Description::assign(Values& values, int variable, Number value) const {
  const Variable& own = variables[variable];
  values.latest[variable] = own.meaning_of(value);
  if (own.role != Variable::Role::element) return;
  std::vector<Real>& elements = values.elements[variable];
  elements.resize(static_cast<std::size_t>(values.latest[repeats[own.scope.back()].index]));
  elements.back() = values.latest[variable];
}

void fail_at(const Position& place, const Message& cause) {
  throw InputError(InputError::Kind::malformed, {"", place.line, place.column}, cause);
}

}  // namespace upsolve::description
