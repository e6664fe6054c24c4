#include "text/skim.hpp"

#include "machine/lanes.hpp"
#include "text/byte_block.hpp"
#include "text/characters.hpp"

HWY_BEFORE_NAMESPACE();
namespace upsolve::HWY_NAMESPACE {
namespace {

template <text::Unit kUnit>
const char* skim_units(const char* at, const char* end, std::int64_t& remaining) {
  std::int64_t wanted = remaining;
  std::uint64_t previous = text::is_visible(at[-1]) ? std::uint64_t{1} << 63 : 0;
  for (; at < end; at += ByteBlock::kBytes) {
    const std::uint64_t visible = ByteBlock(at).visible();
    std::uint64_t firsts = visible;
    if constexpr (kUnit == text::Unit::word) firsts &= ~shifted_in(visible, previous, 1);
    previous = visible;
    if (HWY_UNLIKELY(end - at < ByteBlock::kBytes)) firsts &= (std::uint64_t{1} << (end - at)) - 1;
    const int found = count_bits(firsts);
    if (found >= wanted) {
      remaining = 0;
      return at + std::bit_width(lowest_set_bits(firsts, static_cast<int>(wanted)));
    }
    wanted -= found;
  }
  remaining = wanted;
  return end;
}

}  // namespace
}  // namespace upsolve::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

namespace upsolve::text {

template <>
const char* skim<HWY_NAMESPACE::kThisIsa>(const char* at, const char* end, Unit unit,
                                          std::int64_t& remaining) {
  return unit == Unit::word ? HWY_NAMESPACE::skim_units<Unit::word>(at, end, remaining)
                            : HWY_NAMESPACE::skim_units<Unit::symbol>(at, end, remaining);
}

}  // namespace upsolve::text
