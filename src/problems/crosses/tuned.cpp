// Finds the largest crosses on a grid of bits, a strip of rows at a time, and keeps only those that
// cover something new: most of the readable solver's time goes into printing the others.
#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "algo/bit_grid.hpp"
#include "algo/run_sweep.hpp"
#include "machine/lanes.hpp"
#include "problem/grid_text.hpp"
#include "problems/crosses/crosses.hpp"
#include "problems/crosses/selection.hpp"
#include "text/bit_rows.hpp"

HWY_BEFORE_NAMESPACE();
namespace upsolve::HWY_NAMESPACE {
namespace {

using crosses::Cross;

// A size is at most half the grid's shorter side, so it fits.
using Size = std::int16_t;
using Tag = hn::ScalableTag<Size>;
using Sizes = hn::Vec<Tag>;
constexpr int kWidth = kLanes<Size>;

// Counts down, and stays at 0.
HWY_INLINE Sizes less_one(Sizes sizes) {
  const hn::ScalableTag<Run> tag;
  return hn::BitCast(Tag(), hn::SaturatedSub(hn::BitCast(tag, sizes), hn::Set(tag, 1)));
}

HWY_INLINE Sizes largest_at(const RowRuns& runs, int col) {
  const hn::ScalableTag<Run> tag;
  const auto vertical = hn::Min(hn::Load(tag, runs.up + col), hn::Load(tag, runs.down + col));
  const auto horizontal = hn::Min(hn::Load(tag, runs.left + col), hn::Load(tag, runs.right + col));
  return less_one(hn::BitCast(Tag(), hn::Min(vertical, horizontal)));
}

std::vector<Cross> select_in_strip(const algo::BitGrid& stars, const RunSweep& sweep, int strip,
                                   machine::Scratch& scratch) {
  crosses::Selection selection(stars.cols());
  const int width = stars.padded_cols();
  Size* const sizes = scratch.array<Size>(width);
  // How far below the current row the arms so far reach in each column.
  Size* const reach_down = scratch.filled<Size>(width, 0);
  sweep.visit_strip(strip, scratch, [&](int row, const RowRuns& runs) {
    int reach_right = -1;
    for (int word = 0; word < width; word += 64) {
      std::uint64_t centres = 0;
      std::uint64_t deeper = 0;
      for (int col = word; col < word + 64; col += kWidth) {
        const Sizes largest = largest_at(runs, col);
        const Sizes reach = less_one(hn::Load(Tag(), reach_down + col));
        hn::Store(largest, Tag(), sizes + col);
        hn::Store(hn::Max(reach, largest), Tag(), reach_down + col);
        centres |= bits_of(Tag(), hn::Gt(largest, hn::Zero(Tag()))) << (col - word);
        deeper |= bits_of(Tag(), hn::Gt(largest, reach)) << (col - word);
      }
      for (; centres != 0; centres &= centres - 1) {
        const int bit = lowest_bit(centres);
        const Cross cross{row, word + bit, sizes[word + bit]};
        const bool further = cross.col + cross.size > reach_right;
        reach_right = std::max(reach_right, cross.col + cross.size);
        if (further || (deeper >> bit & 1) != 0)
          selection.add(cross, further, (deeper >> bit & 1) != 0);
      }
    }
  });
  return selection.chosen();
}

// Clears the bits from `first` to `last`, both included.
HWY_INLINE void clear_bits(std::uint64_t* bits, int first, int last) {
  std::uint64_t cleared = ~std::uint64_t{0} << (first & 63);
  for (int word = first >> 6; word < last >> 6; ++word, cleared = ~std::uint64_t{0})
    bits[word] &= ~cleared;
  bits[last >> 6] &= ~(cleared & ~std::uint64_t{0} >> (63 - (last & 63)));
}

// Clears the arms that point down (+1) or up (-1). The crosses come in that direction too.
template <class Iterator>
void clear_vertical_arms(const algo::BitGrid& stars, Iterator next, Iterator end, int direction,
                         machine::Scratch& scratch) {
  const int width = stars.padded_cols();
  Size* const reach = scratch.filled<Size>(width, 0);
  for (int done = 0; done < stars.rows(); ++done) {
    const int row = direction > 0 ? done : stars.rows() - 1 - done;
    std::uint64_t* const bits = stars.row(row);
    for (int word = 0; word < width; word += 64) {
      std::uint64_t covered = 0;
      for (int col = word; col < word + 64; col += kWidth) {
        const Sizes remaining = hn::Load(Tag(), reach + col);
        covered |= bits_of(Tag(), hn::Gt(remaining, hn::Zero(Tag()))) << (col - word);
        hn::Store(less_one(remaining), Tag(), reach + col);
      }
      bits[word / 64] &= ~covered;
    }
    for (; next != end && next->row == row; ++next) {
      reach[next->col] = std::max(reach[next->col], static_cast<Size>(next->size));
    }
  }
}

// Uses up `stars`.
bool covers(const std::vector<Cross>& crosses, const algo::BitGrid& stars,
            machine::Scratch& scratch) {
  for (const Cross& cross : crosses)
    clear_bits(stars.row(cross.row), cross.col - cross.size, cross.col + cross.size);
  clear_vertical_arms(stars, crosses.begin(), crosses.end(), +1, scratch);
  clear_vertical_arms(stars, crosses.rbegin(), crosses.rend(), -1, scratch);
  return std::all_of(stars.row(0), stars.row(stars.rows()),
                     [](std::uint64_t bits) { return bits == 0; });
}

std::optional<std::vector<Cross>> read_and_solve(text::Scanner& input,
                                                 machine::Workspace& workspace) {
  const problem::Shape shape = problem::read_shape(input, crosses::Crosses::kFacts.solve_limits());
  const algo::BitGrid stars(shape.rows, shape.cols, workspace);
  for (int row = 0; row < shape.rows; ++row)
    read_bits(input, crosses::kCell, shape.cols, stars.row(row));

  const RunSweep sweep(stars, workspace);
  std::vector<std::vector<Cross>> by_strip(sweep.strips());
  workspace.for_each_part(sweep.strips(), stars.cells(), [&](int strip, machine::Scratch& scratch) {
    by_strip[strip] = select_in_strip(stars, sweep, strip, scratch);
  });
  std::vector<Cross> crosses;
  for (const std::vector<Cross>& strip : by_strip)
    crosses.insert(crosses.end(), strip.begin(), strip.end());
  if (!covers(crosses, stars, workspace)) return std::nullopt;
  return crosses;
}

}  // namespace
}  // namespace upsolve::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

namespace upsolve::crosses {

template <>
Crosses::Answer Crosses::tuned<HWY_NAMESPACE::kThisIsa>(text::Scanner& input,
                                                        machine::Workspace& workspace) {
  return HWY_NAMESPACE::read_and_solve(input, workspace);
}

}  // namespace upsolve::crosses
