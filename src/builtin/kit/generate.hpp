#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "builtin/kit/any_definition.hpp"
#include "text/writer.hpp"

namespace upsolve::builtin {

struct Recipe {
  // Counts in the problem's `families()`.
  std::size_t family;
  std::uint64_t seed;
  std::optional<int> size;
  std::optional<int> cases;
};

// The input keeps the contest's limits unless the recipe asks for more. Throws UsageError, before
// it writes anything, if the recipe asks for what `solve` would refuse.
void generate_input(const AnyDefinition& problem, const Recipe& recipe, text::Writer& output);

}  // namespace upsolve::builtin
