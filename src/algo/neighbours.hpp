// The cases that are one step smaller or plainer than a given one. A large case has millions, so
// each is made only when it is asked for.
//
// They come in passes, the boldest first. All cases of a problem have the same passes, some of them
// empty, so that a shrinker can stay in its pass when it moves on to a neighbour.
#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

namespace upsolve::algo {

template <class Case>
struct Pass {
  std::size_t count;
  // Gives nothing where that step would change nothing.
  std::function<std::optional<Case>(std::size_t index)> make;
};

template <class Case>
using Neighbours = std::vector<Pass<Case>>;

// Adds those of another type, each turned into a Case by `convert`.
template <class Case, class Other, class Convert>
void add_converted(Neighbours<Case>& all, const Neighbours<Other>& others, const Convert& convert) {
  for (const Pass<Other>& pass : others) {
    all.push_back(
        {pass.count, [make = pass.make, convert](std::size_t index) -> std::optional<Case> {
           if (std::optional<Other> other = make(index)) return convert(std::move(*other));
           return std::nullopt;
         }});
  }
}

// The powers of two, falling to 1. Cutting by each in turn is a binary search.
inline constexpr auto kSteps = [] {
  std::array<int, 21> steps{};
  for (std::size_t i = 0; i < steps.size(); ++i) steps[i] = 1 << (steps.size() - 1 - i);
  return steps;
}();

}  // namespace upsolve::algo
