// Kernel code: `run_lengths` in all four directions, a row at a time.
//
// Four whole tables would not fit the cache. Only every 32nd row of the vertical runs is kept, and
// the rows between are worked out again when they are visited. That also lets threads take strips
// of rows independently. Lengths stop at 65535. O(cells / lanes).
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "algo/bit_grid.hpp"
#include "machine/lanes.hpp"
#include "machine/workspace.hpp"

HWY_BEFORE_NAMESPACE();
namespace upsolve::HWY_NAMESPACE {

using Run = std::uint16_t;

// The runs from each cell of one row; 0 from its last column up to `BitGrid::padded_cols()`.
struct RowRuns {
  const Run* up;
  const Run* down;
  const Run* left;
  const Run* right;
};

// `runs` for a row of `bits`, given those of the row before it. The two may be one array.
HWY_INLINE void extend_runs(const Run* before, const std::uint64_t* bits, int padded_cols,
                            Run* runs) {
  const hn::ScalableTag<Run> tag;
  for (int word = 0; word < padded_cols; word += 64) {
    const std::uint64_t cells = bits[word / 64];
    for (int col = 0; col < 64; col += kLanes<Run>) {
      const auto longer = hn::SaturatedAdd(hn::Load(tag, before + word + col), hn::Set(tag, 1));
      hn::Store(hn::IfThenElseZero(mask_at(tag, &cells, col), longer), tag, runs + word + col);
    }
  }
}

#if HWY_TARGET == HWY_SCALAR

inline void horizontal_runs(const std::uint64_t* bits, int padded_cols, Run* left, Run* right) {
  const auto next = [bits](int run, int col) {
    return std::min(run + 1, 0xFFFF) & -static_cast<int>(bits[col >> 6] >> (col & 63) & 1);
  };
  for (int col = 0, from_left = 0, from_right = 0; col < padded_cols; ++col) {
    const int mirror = padded_cols - 1 - col;
    left[col] = static_cast<Run>(from_left = next(from_left, col));
    right[mirror] = static_cast<Run>(from_right = next(from_right, mirror));
  }
}

#else

// The runs towards one side within eight cells, and the cells whose runs go on past that side.
struct alignas(32) ByteRuns {
  std::array<Run, 8> length;
  std::array<Run, 8> open;
};

consteval std::array<ByteRuns, 256> byte_runs(bool towards_left) {
  std::array<ByteRuns, 256> table{};
  for (int byte = 0; byte < 256; ++byte) {
    for (int walked = 1, run = 0; walked <= 8; ++walked) {
      const int cell = towards_left ? walked - 1 : 8 - walked;
      run = (byte >> cell & 1) != 0 ? run + 1 : 0;
      table[byte].length[cell] = static_cast<Run>(run);
      table[byte].open[cell] = run == walked ? 0xFFFF : 0;
    }
  }
  return table;
}

inline void horizontal_runs(const std::uint64_t* bits, int padded_cols, Run* left, Run* right) {
  static constexpr auto kLeftRuns = byte_runs(true);
  static constexpr auto kRightRuns = byte_runs(false);
  const hn::Full128<Run> tag;
  const auto joined = [tag](const ByteRuns& runs, hn::Vec128<Run> beyond) {
    return hn::SaturatedAdd(hn::And(beyond, hn::Load(tag, runs.open.data())),
                            hn::Load(tag, runs.length.data()));
  };
  const auto* const bytes = reinterpret_cast<const std::uint8_t*>(bits);
  const auto last_lane = hn::Set(tag, 0x0F0E);
  const auto first_lane = hn::Set(tag, 0x0100);
  auto from_left = hn::Zero(tag);
  auto from_right = hn::Zero(tag);
  // One loop for both, because each step waits for the step before it.
  const std::size_t count = padded_cols / 8;
  for (std::size_t byte = 0, mirror = count - 1; byte < count; ++byte, --mirror) {
    from_left = joined(kLeftRuns[bytes[byte]], hn::TableLookupBytes(from_left, last_lane));
    from_right = joined(kRightRuns[bytes[mirror]], hn::TableLookupBytes(from_right, first_lane));
    hn::Store(from_left, tag, left + 8 * byte);
    hn::Store(from_right, tag, right + 8 * mirror);
  }
}

#endif

class RunSweep {
 public:
  static constexpr int kStripRows = 256;

  RunSweep(const algo::BitGrid& grid, machine::Scratch& scratch)
      : grid_(grid),
        width_(grid.padded_cols()),
        above_strip_(scratch.array<Run>(offset(strips()))),
        below_band_(scratch.array<Run>(offset(bands()))) {
    std::fill_n(above_strip_, width_, 0);
    for (int row = 0; row < (strips() - 1) * kStripRows; ++row) {
      Run* const saved = above_strip_ + offset(row / kStripRows + 1);
      extend_runs(row % kStripRows == 0 ? saved - width_ : saved, grid.row(row), width_, saved);
    }
    const Run* below = below_band_ + offset(bands() - 1);
    std::fill_n(below_band_ + offset(bands() - 1), width_, 0);
    for (int row = grid.rows() - 1; row >= kBandRows; --row) {
      Run* const saved = below_band_ + offset(row / kBandRows - 1);
      extend_runs(below, grid.row(row), width_, saved);
      below = saved;
    }
  }

  [[nodiscard]] int strips() const { return (grid_.rows() + kStripRows - 1) / kStripRows; }

  // Calls `visit(row, RowRuns)` for the rows of one strip, from the top.
  template <class Visit>
  HWY_INLINE void visit_strip(int strip, machine::Scratch& scratch, const Visit& visit) const {
    Run* const up = scratch.array<Run>(width_);
    Run* const down = scratch.array<Run>(offset(std::min(kBandRows, grid_.rows())));
    Run* const left = scratch.array<Run>(width_);
    Run* const right = scratch.array<Run>(width_);
    const Run* above = above_strip_ + offset(strip);
    const int strip_end = std::min(grid_.rows(), (strip + 1) * kStripRows);
    for (int top = strip * kStripRows; top < strip_end; top += kBandRows) {
      const int end = std::min(strip_end, top + kBandRows);
      const Run* below = below_band_ + offset(top / kBandRows);
      for (int row = end - 1; row >= top; --row) {
        extend_runs(below, grid_.row(row), width_, down + offset(row - top));
        below = down + offset(row - top);
      }
      for (int row = top; row < end; ++row) {
        extend_runs(above, grid_.row(row), width_, up);
        above = up;
        horizontal_runs(grid_.row(row), width_, left, right);
        visit(row, RowRuns{up, down + offset(row - top), left, right});
      }
    }
  }

 private:
  static constexpr int kBandRows = 32;

  [[nodiscard]] int bands() const { return (grid_.rows() + kBandRows - 1) / kBandRows; }
  [[nodiscard]] std::size_t offset(int rows) const {
    return static_cast<std::size_t>(rows) * width_;
  }

  algo::BitGrid grid_;
  int width_;
  Run* above_strip_;
  Run* below_band_;
};

}  // namespace upsolve::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
