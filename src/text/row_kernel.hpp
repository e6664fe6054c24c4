// Kernel code: the walk along a row that all vector readers share.
#pragma once

#include <bit>
#include <cstdint>

#include "machine/lanes.hpp"
#include "text/byte_block.hpp"
#include "text/scanner.hpp"

HWY_BEFORE_NAMESPACE();
namespace upsolve::HWY_NAMESPACE {

// What a reader sees in a block.
struct Marks {
  // A bit for each value, up to the first byte that has no place in a plain row.
  std::uint64_t values;
  // Whether there is such a byte; a line break is one.
  bool stopped;
};

// The bits below the lowest one of `mask`; all of them if it has none.
HWY_INLINE std::uint64_t before_first(std::uint64_t mask) { return ~mask & (mask - 1); }

// Walks over the `count` values of the open row. `reader.mark(block)` finds values, and
// `reader.take(at, values, how_many)` gets those that belong to the row. Returns the position of
// the last value's bit, or null if the row stops before that.
template <class Reader>
HWY_INLINE const char* walk_row(const text::Scanner& scanner, int count, Reader& reader) {
  for (const char* at = scanner.position();; at += ByteBlock::kBytes) {
    const Marks marks = reader.mark(ByteBlock(at));
    const int found = count_bits(marks.values);
    if (found >= count) {
      const std::uint64_t last_values = lowest_set_bits(marks.values, count);
      reader.take(at, last_values, count);
      return at + std::bit_width(last_values) - 1;
    }
    if (marks.stopped) return nullptr;
    reader.take(at, marks.values, found);
    count -= found;
  }
}

}  // namespace upsolve::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
