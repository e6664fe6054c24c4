// Passes over values without reading them, to find where a case ends at the speed of memory.
#pragma once

#include <cstdint>

#include "machine/isa.hpp"

namespace upsolve::text {

enum class Unit {
  word,    // A run of visible bytes, such as a number.
  symbol,  // One visible byte, such as a cell of a grid.
};

// Passes the first bytes of `remaining` (at least 1) units, and returns the position after the last
// of those bytes. If `end` comes first, returns that and leaves in `remaining` what is missing.
// Looks at the byte before `at`, and at up to 64 past `end`.
template <machine::Isa isa>
const char* skim(const char* at, const char* end, Unit unit, std::int64_t& remaining);

}  // namespace upsolve::text
