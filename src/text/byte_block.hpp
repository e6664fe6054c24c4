// Kernel code: 64 bytes of text, sorted into masks with a bit a byte, first byte lowest.
#pragma once

#include <cstdint>

#include "machine/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace upsolve::HWY_NAMESPACE {

// For each byte, the bit of the byte `distance` before it, which may be in the previous block.
HWY_INLINE std::uint64_t shifted_in(std::uint64_t mask, std::uint64_t previous, int distance) {
  return mask << distance | previous >> (64 - distance);
}

class ByteBlock {
 public:
  static constexpr int kBytes = 64;

  // The processor's own prefetcher stops at the end of each page.
  HWY_INLINE explicit ByteBlock(const char* at) : at_(at) {
    __builtin_prefetch(at + kPrefetchAhead);
  }

#if HWY_TARGET == HWY_SCALAR
  // Tabs are left to the scanner, since a mask costs more here than it would save.
  [[nodiscard]] HWY_INLINE std::uint64_t blank() const { return equal(' '); }
  [[nodiscard]] HWY_INLINE std::uint64_t equal(char byte) const { return between(byte, byte); }
  [[nodiscard]] HWY_INLINE std::uint64_t visible() const { return between('!', '\x7F'); }

  // For ASCII bounds. Eight bytes share a word, and each leaves its verdict in its top bit.
  [[nodiscard]] HWY_INLINE std::uint64_t between(char low, char high) const {
    constexpr std::uint64_t kEach = 0x0101010101010101;
    constexpr std::uint64_t kGatherTopBits = 0x0002040810204081;
    std::uint64_t mask = 0;
    for (int i = 0; i < kBytes; i += 8) {
      const auto word = load_word<std::uint64_t>(at_ + i);
      const std::uint64_t ascii = word & kEach * 0x7F;
      const std::uint64_t inside =
          (ascii + kEach * (0x80 - low)) & ~(ascii + kEach * (0x7F - high));
      mask |= ((inside & ~word & kEach * 0x80) * kGatherTopBits >> 56) << i;
    }
    return mask;
  }
#else
  [[nodiscard]] HWY_INLINE std::uint64_t blank() const {
    return where(
        [](Bytes bytes) { return hn::Or(hn::Eq(bytes, splat(' ')), hn::Eq(bytes, splat('\t'))); });
  }
  [[nodiscard]] HWY_INLINE std::uint64_t equal(char byte) const {
    return where([byte](Bytes bytes) { return hn::Eq(bytes, splat(byte)); });
  }
  [[nodiscard]] HWY_INLINE std::uint64_t visible() const {
    return where([](Bytes bytes) { return hn::Gt(bytes, splat(' ')); });
  }

  // Moves `low` to -128, so that one signed comparison tests both bounds.
  [[nodiscard]] HWY_INLINE std::uint64_t between(char low, char high) const {
    return where([low, high](Bytes bytes) {
      return hn::Lt(hn::Add(bytes, splat(128 - low)), splat(high - low - 127));
    });
  }
#endif

 private:
  static constexpr int kPrefetchAhead = 2048;

#if HWY_TARGET != HWY_SCALAR
  using Tag = hn::ScalableTag<std::int8_t>;
  using Bytes = hn::Vec<Tag>;

  static HWY_INLINE Bytes splat(int byte) { return hn::Set(Tag(), static_cast<std::int8_t>(byte)); }

  template <class Test>
  [[nodiscard]] HWY_INLINE std::uint64_t where(const Test& test) const {
    std::uint64_t mask = 0;
    for (int i = 0; i < kBytes; i += kLanes<std::int8_t>) {
      mask |= bits_of(Tag(), test(hn::LoadU(Tag(), reinterpret_cast<const std::int8_t*>(at_) + i)))
              << i;
    }
    return mask;
  }
#endif

  const char* at_;
};

}  // namespace upsolve::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
