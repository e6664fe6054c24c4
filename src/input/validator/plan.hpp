// How to choose the values of one input.
#pragma once

#include <array>

#include "algo/odometer.hpp"
#include "input/validator/trace.hpp"

namespace upsolve::validator {

// How a site goes through its range. They are also the model's families, the later the larger.
enum class Manner : std::uint8_t {
  // Close to the plainest value, so with many ties.
  near,
  // Edges make a star.
  bottom,
  // One value throughout.
  same,
  // Edges make a path.
  rising,
  falling,
  // Of any number of digits, and often near a power of 2 or 10.
  scattered,
  ends,
  top,
  anywhere,
  // As in a legal input that is known.
  borrowed,
};
inline constexpr int kFamilies = static_cast<int>(Manner::borrowed);

template <class Value>
constexpr std::array<Value, kMostSites> for_all_sites(Value value) {
  std::array<Value, kMostSites> all{};
  all.fill(value);
  return all;
}

struct Plan {
  std::uint64_t seed = 1;
  // How long things are, where `caps` does not say.
  Number size = 1;
  std::array<Manner, kMostSites> manners{};
  // A site with one is as near to it as it can be.
  std::array<Number, kMostSites> caps = for_all_sites<Number>(-1);
  // Once the input has this many values, sizes are small.
  Number enough_values = 2000;
  std::size_t most_reads = 6000;
  // Their habits are not followed.
  SiteSet without_habits = 0;
  // Their manner holds even if they seem to be sizes.
  SiteSet not_as_sizes = 0;

  // With one, it makes every choice. It must be in shared memory.
  algo::Odometer* odometer = nullptr;

  // Its values are taken as far as they fit. It need not be legal, or have a text of its own.
  const Trace* script = nullptr;
  // Whether the input goes on where the script ends.
  bool goes_on = true;
  // Whether a value of the script that breaks a habit is drawn again.
  bool corrects = false;
  // So many reads after the script are drawn in any manner, since the usual one has failed there.
  std::size_t fresh_reads = 0;
};

}  // namespace upsolve::validator
