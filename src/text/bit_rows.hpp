// Kernel code: reads a row of two-valued cells into bits, 64 bytes at a time.
#pragma once

#include <cstdint>

#include "machine/lanes.hpp"
#include "text/row_kernel.hpp"
#include "text/scanner.hpp"

HWY_BEFORE_NAMESPACE();
namespace upsolve::HWY_NAMESPACE {

// One block of a row of cells, a bit a byte.
struct CellMasks {
  std::uint64_t cells;    // The last byte of each cell.
  std::uint64_t on;       // Among those, the cells to store as 1.
  std::uint64_t foreign;  // Bytes that have no place in a plain row.
};

// `Classify` turns each ByteBlock of the row into CellMasks.
template <class Classify>
class BitReader {
 public:
  HWY_INLINE BitReader(Classify classify, std::uint64_t* bits) : classify_(classify), out_(bits) {}

  HWY_INLINE Marks mark(const ByteBlock& block) {
    const CellMasks masks = classify_(block);
    on_ = masks.on;
    return {masks.cells & before_first(masks.foreign), masks.foreign != 0};
  }

  // Free of branches, since whether a word fills up is hard to predict.
  HWY_INLINE void take(const char* /*at*/, std::uint64_t cells, int count) {
    const std::uint64_t bits = gather_bits(on_, cells);
    word_ |= bits << used_;
    *out_ = word_;
    const std::uint64_t spilled = bits >> 1 >> (63 - used_);
    const unsigned filled = (used_ + count) / 64;
    word_ = (word_ & (std::uint64_t{filled} - 1)) | spilled;
    out_ += filled;
    used_ = (used_ + count) % 64;
  }

  HWY_INLINE void finish() {
    if (used_ > 0) *out_ = word_;
  }

 private:
  Classify classify_;
  std::uint64_t* out_;
  std::uint64_t on_ = 0;
  std::uint64_t word_ = 0;
  unsigned used_ = 0;
};

// Reads and closes the open row, or returns false and leaves it open.
template <class Classify>
HWY_INLINE bool read_plain_bits(text::Scanner& scanner, int count, Classify classify,
                                std::uint64_t* bits) {  // NOLINT(readability-non-const-parameter)
  BitReader reader(classify, bits);
  const char* const last = walk_row(scanner, count, reader);
  reader.finish();
  return last != nullptr && scanner.close_plain_row(last + 1);
}

// For a row that the scanner reads cell by cell, from the first.
HWY_INLINE void put_bit(std::uint64_t* bits, int index, bool on) {
  if (index % 64 == 0) bits[index / 64] = 0;
  bits[index / 64] |= static_cast<std::uint64_t>(on) << (index % 64);
}

// Reads the next row of a two-symbol alphabet. The second symbol is stored as 1.
HWY_INLINE void read_bits(text::Scanner& scanner, const text::Alphabet& alphabet, int count,
                          std::uint64_t* bits) {
  const char off_symbol = alphabet.symbols[0];
  const char on_symbol = alphabet.symbols[1];
  const auto packed = [=](const ByteBlock& block) {
    const std::uint64_t on = block.equal(on_symbol);
    const std::uint64_t cells = on | block.equal(off_symbol);
    return CellMasks{cells, on, ~cells};
  };
  const auto spaced = [=, previous = std::uint64_t{0}](const ByteBlock& block) mutable {
    const auto [cells, on, others] = packed(block);
    const std::uint64_t touching = cells & shifted_in(cells, previous, 1);
    previous = cells;
    return CellMasks{cells, on, (others & ~block.blank()) | touching};
  };
  const bool is_packed = text::is_visible(scanner.open_row()[1]);
  if (is_packed ? read_plain_bits(scanner, count, packed, bits)
                : read_plain_bits(scanner, count, spaced, bits)) {
    return;
  }
  scanner.symbols(alphabet, count,
                  [=](int index, char symbol) { put_bit(bits, index, symbol == on_symbol); });
}

}  // namespace upsolve::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
