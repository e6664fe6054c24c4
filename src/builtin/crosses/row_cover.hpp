// Kernel code: picks more crosses in a row, for stars that only a horizontal arm can still cover.
#pragma once

#include <algorithm>
#include <cstdint>

#include "algo/run_sweep.hpp"
#include "builtin/crosses/column_cover.hpp"
#include "machine/lanes.hpp"
#include "machine/workspace.hpp"

HWY_BEFORE_NAMESPACE();
namespace upsolve::HWY_NAMESPACE {

// Clears the bits from `first` to `last`, both included.
HWY_INLINE void clear_bits(std::uint64_t* bits, int first, int last) {
  constexpr std::uint64_t kAll = ~std::uint64_t{0};
  const std::uint64_t from_first = kAll << (first & 63);
  const std::uint64_t to_last = kAll >> (63 - (last & 63));
  // No branch on whether the two ends share a word: that is hard to predict.
  const std::uint64_t apart = first >> 6 == last >> 6 ? 0 : kAll;
  bits[first >> 6] &= ~(from_first & (to_last | apart));
  bits[last >> 6] &= ~(to_last & (from_first | apart));
  for (int word = (first >> 6) + 1; word < last >> 6; ++word) bits[word] = 0;
}

class RowCover {
 public:
  RowCover(int padded_cols, machine::Scratch& scratch)
      : width_(padded_cols),
        not_bare_(scratch.array<std::uint64_t>(padded_cols / 64)),
        left_(scratch.array<Run>(padded_cols)),
        right_(scratch.array<Run>(padded_cols)) {}

  // Clears from `bare` what the chosen crosses cover, and chooses more while that helps.
  HWY_INLINE void complete(const Short* sizes, std::uint64_t* chosen, std::uint64_t* bare) const {
    for_each_bit(chosen, width_ / 64,
                 [&](int col) { clear_bits(bare, col - sizes[col], col + sizes[col]); });
    if (std::all_of(bare, bare + width_ / 64, [](std::uint64_t word) { return word == 0; })) return;
    // The runs of the other cells are the distances to the nearest bare star on each side.
    for (int word = 0; word < width_ / 64; ++word) not_bare_[word] = ~bare[word];
    horizontal_runs(not_bare_, width_, left_, right_);

    int covered_from = 0;
    int covered_to = -1;
    for (int word = 0; word < width_; word += 64) {
      const std::uint64_t useful = reaching_bare(sizes, word);
      for_each_bit(&useful, 1, [&](int lane) {
        const int col = word + lane;
        const int first = col - sizes[col];
        const int last = col + sizes[col];
        // The distances are from before this loop, so look past what it has covered last.
        const int onward = std::max(first, covered_to + 1);
        const bool helps_ahead = onward <= last && onward + right_[onward] <= last;
        const bool helps_behind = first < covered_from && first + right_[first] < covered_from;
        if (!helps_ahead && !helps_behind) return;
        chosen[col / 64] |= std::uint64_t{1} << (col % 64);
        clear_bits(bare, first, last);
        covered_from = first > covered_to + 1 ? first : std::min(first, covered_from);
        covered_to = std::max(last, covered_to);
      });
    }
  }

 private:
  // Of 64 columns from `first`, those whose cross has a bare star on its horizontal arm.
  HWY_INLINE std::uint64_t reaching_bare(const Short* sizes, int first) const {
    const hn::ScalableTag<Run> tag;
    std::uint64_t reaching = 0;
    for (int col = first; col < first + 64; col += kShorts) {
      const Shorts size = shorts_at(sizes + col);
      const auto distance = hn::Min(hn::Load(tag, left_ + col), hn::Load(tag, right_ + col));
      const auto within =
          hn::Eq(hn::BitCast(ShortTag(), hn::SaturatedSub(distance, hn::BitCast(tag, size))),
                 shorts_of(0));
      reaching |= bits_of(ShortTag(), hn::And(within, hn::Gt(size, shorts_of(0)))) << (col - first);
    }
    return reaching;
  }

  int width_;
  std::uint64_t* not_bare_;
  Run* left_;
  Run* right_;
};

}  // namespace upsolve::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
