// Kernel code: picks vertical arms that cover as much of each column as all of them do.
//
// Going down, each column holds back the arm that reaches furthest so far. A later arm that also
// covers all that the held one is needed for replaces it; one that does not makes it a choice.
#pragma once

#include <array>
#include <cstdint>

#include "algo/bit_grid.hpp"
#include "machine/lanes.hpp"
#include "machine/workspace.hpp"

HWY_BEFORE_NAMESPACE();
namespace upsolve::HWY_NAMESPACE {

// A cross's size, or a row counted from the top of a strip. No size passes 5,000, so both fit.
using Short = std::int16_t;
using ShortTag = hn::ScalableTag<Short>;
using Shorts = hn::Vec<ShortTag>;
inline constexpr int kShorts = kLanes<Short>;

HWY_INLINE Shorts shorts_at(const Short* at) { return hn::Load(ShortTag(), at); }
HWY_INLINE Shorts shorts_of(int value) { return hn::Set(ShortTag(), static_cast<Short>(value)); }

class ColumnCover {
 public:
  // Sets the chosen centres in `chosen`, and keeps in `reach` the lowest row that arms cover.
  ColumnCover(const algo::BitGrid& chosen, Short* reach, machine::Scratch& scratch)
      : chosen_(chosen),
        reach_(reach),
        held_row_(scratch.array<Short>(chosen.padded_cols())),
        needed_from_(scratch.filled<Short>(chosen.padded_cols(), kNothing)),
        chosen_from_(scratch.filled<Short>(chosen.padded_cols(), kNothing)),
        chosen_to_(scratch.filled<Short>(chosen.padded_cols(), 0)) {}

  // Offers the crosses of 64 columns from `first`. Returns the cells that arms so far cover.
  HWY_INLINE std::uint64_t offer(int row, int first, const Short* sizes) const {
    const ShortTag tag;
    HWY_ALIGN std::array<Short, 64> was_held;
    std::uint64_t choices = 0;
    std::uint64_t covered = 0;
    for (int lane = 0; lane < 64; lane += kShorts) {
      const int col = first + lane;
      const Shorts size = shorts_at(sizes + col);
      const Shorts top = hn::Sub(shorts_of(row), size);
      const Shorts bottom = hn::Add(shorts_of(row), size);
      const Shorts old_reach = shorts_at(reach_ + col);
      const Shorts needed_from = shorts_at(needed_from_ + col);
      const auto extends = hn::And(hn::Gt(size, hn::Zero(tag)), hn::Gt(bottom, old_reach));
      const auto choose = hn::And(extends, hn::Gt(top, needed_from));

      const Shorts from = hn::IfThenElse(choose, needed_from, shorts_at(chosen_from_ + col));
      const Shorts to = hn::IfThenElse(choose, old_reach, shorts_at(chosen_to_ + col));
      const Shorts own =
          hn::IfThenElse(hn::Lt(top, from), top, hn::Max(top, hn::Add(to, shorts_of(1))));
      const Shorts reach = hn::IfThenElse(extends, bottom, old_reach);
      const Shorts held = shorts_at(held_row_ + col);
      hn::Store(held, tag, &was_held[lane]);
      hn::Store(from, tag, chosen_from_ + col);
      hn::Store(to, tag, chosen_to_ + col);
      hn::Store(hn::IfThenElse(extends, own, needed_from), tag, needed_from_ + col);
      hn::Store(hn::IfThenElse(extends, shorts_of(row), held), tag, held_row_ + col);
      hn::Store(reach, tag, reach_ + col);
      choices |= bits_of(tag, choose) << lane;
      covered |= bits_of(tag, hn::Gt(reach, shorts_of(row - 1))) << lane;
    }
    for_each_bit(&choices, 1, [&](int lane) { chosen_.set(was_held[lane], first + lane); });
    return covered;
  }

  // Chooses the arms that are still held.
  void finish() const {
    for (int col = 0; col < chosen_.cols(); ++col) {
      if (needed_from_[col] != kNothing) chosen_.set(held_row_[col], col);
    }
  }

 private:
  static constexpr Short kNothing = INT16_MAX;

  algo::BitGrid chosen_;
  Short* reach_;
  Short* held_row_;
  Short* needed_from_;  // The first row for which the held arm is needed.
  // The rows that the latest choice answers for.
  Short* chosen_from_;
  Short* chosen_to_;
};

}  // namespace upsolve::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
