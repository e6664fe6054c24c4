// How the wrong outputs differ from the right ones.
#pragma once

#include "why/survey.hpp"

namespace upsolve::why {

struct Difference {
  // If nearly all differ in one way.
  std::optional<Message> words{};
  // What they have too many, and what they should have been taken modulo.
  std::optional<std::int64_t> offset{};
  std::optional<std::int64_t> modulus{};
};

Difference difference_in(const Samples& samples);
// How often it fails, going by the random ones. Nothing if they are few.
std::optional<Message> frequency_in(const Samples& samples);

}  // namespace upsolve::why
