// Seeded random numbers that are the same on every machine. The standard fixes what
// std::mt19937_64 returns, but not what its distributions or std::shuffle make of that.
//
// Draw at most once in an expression: the order of a call's arguments is up to the compiler.
#pragma once

#include <cstdint>
#include <iterator>
#include <random>
#include <utility>

namespace upsolve::algo {

class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  // From `low` to `high`, both included. The remainder's bias is below 2^-32.
  int between(int low, int high) {
    const auto choices = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
    return static_cast<int>(low + static_cast<std::int64_t>(engine_() % choices));
  }

  bool percent(int chance) { return between(0, 99) < chance; }

  template <class Range>
  auto pick(const Range& choices) {
    return choices[between(0, static_cast<int>(std::size(choices)) - 1)];
  }

  template <class Range>
  void shuffle(Range& values) {
    for (int last = static_cast<int>(std::size(values)) - 1; last > 0; --last) {
      std::swap(values[last], values[between(0, last)]);
    }
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace upsolve::algo
