// Random values. Uniform ones seldom find a fault, so there are also the kinds that do.
#pragma once

#include <bit>
#include <limits>

#include "algo/random.hpp"
#include "input/tree/range.hpp"

namespace upsolve::tree {

class Dice : public algo::Random {
 public:
  using Random::Random;

  std::uint64_t bits() {
    const std::uint64_t upper = half_of_bits();
    return upper << 32 | half_of_bits();
  }
  std::uint64_t up_to(std::uint64_t most) { return most + 1 == 0 ? bits() : bits() % (most + 1); }
  bool one_in(Number choices) { return choices <= 1 || up_to(choices - 1) == 0; }
  Number in(const Range& range) { return range.above_low(up_to(range.width())); }

  // Of 1..100, mostly 100 or 1, and now and then 99 or 3.
  Number at_end_of(const Range& range) {
    const int inset = percent(70) ? 0 : between(1, 3);
    return percent(60) ? range.below_high(inset) : range.above_low(inset);
  }

  // Each number of digits is as likely as another. Some are 1023, 65537 or 1000, where types and
  // formulas give out.
  Number scattered_in(const Range& range) {
    const std::uint64_t reach = range.width() >> up_to(std::bit_width(range.width() >> 1));
    const Number value = in(range.around_plainest(reach));
    if (percent(70)) return value;
    const int base = percent(50) ? 2 : 10;
    Number power = value < 0 ? -1 : 1;
    for (Number rest = value / base; rest != 0; rest /= base) power *= base;
    return in(range.around(range.nearest(power), 1));
  }

 private:
  std::uint32_t half_of_bits() {
    using Limits = std::numeric_limits<int>;
    return static_cast<std::uint32_t>(between(Limits::min(), Limits::max()));
  }
};

}  // namespace upsolve::tree
