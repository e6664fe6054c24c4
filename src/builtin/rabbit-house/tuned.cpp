// Two sweeps: down and to the right as each row is read, then up and to the left.
//
// "At least the neighbour, less 1" along a row is a running maximum of height + column, and a
// vector takes that in log2(lanes) steps.
#include <cstddef>
#include <cstdint>

#include "builtin/kit/grid_text.hpp"
#include "builtin/rabbit-house/rabbit_house.hpp"
#include "machine/lanes.hpp"
#include "text/number_rows.hpp"

HWY_BEFORE_NAMESPACE();
namespace upsolve::HWY_NAMESPACE {
namespace {

using Tag = hn::ScalableTag<std::int32_t>;
using Heights = hn::Vec<Tag>;
constexpr int kWidth = kLanes<std::int32_t>;

// Adds heights in 32-bit lanes, and empties the lanes before they can overflow.
class Total {
 public:
  // Spelled out, because an implicit constructor is not compiled for the kernel's target.
  HWY_INLINE Total() : lanes_(hn::Zero(Tag())) {}

  HWY_INLINE void add(Heights heights) {
    lanes_ = hn::Add(lanes_, heights);
    if (HWY_UNLIKELY(--room_ == 0)) empty();
  }

  HWY_INLINE std::int64_t sum() {
    empty();
    return sum_;
  }

 private:
  static constexpr int kRoom = INT32_MAX / rabbit_house::kHeight.max / kWidth;

  HWY_INLINE void empty() {
    sum_ += hn::GetLane(hn::SumOfLanes(Tag(), lanes_));
    lanes_ = hn::Zero(Tag());
    room_ = kRoom;
  }

  Heights lanes_;
  std::int64_t sum_ = 0;
  int room_ = kRoom;
};

// Each lane takes the one `distance` further on, or the last one that there is on that side.
HWY_INLINE Heights from_lane_at(Heights heights, int distance) {
  const Heights lanes =
      hn::Clamp(hn::Iota(Tag(), distance), hn::Zero(Tag()), hn::Set(Tag(), kWidth - 1));
  return hn::TableLookupLanes(heights, hn::IndicesFromVec(Tag(), lanes));
}

// The running maximum towards higher (+1) or lower (-1) lanes, on from and into `carried`.
template <int kDirection>
HWY_INLINE Heights running_max(Heights heights, Heights& carried) {
  for (int distance = 1; distance < kWidth; distance *= 2) {
    heights = hn::Max(heights, from_lane_at(heights, -kDirection * distance));
  }
  // Taking the carry before the maximum with the old one keeps the chain between vectors short.
  const Heights last = from_lane_at(heights, kDirection * kWidth);
  heights = hn::Max(heights, carried);
  carried = hn::Max(carried, last);
  return heights;
}

// Lanes past the row's end hold junk, which flows only further that way.
HWY_INLINE void sweep_right(const std::int32_t* above, std::int32_t* row, int cols, Total& boxes) {
  Heights carried = hn::Zero(Tag());
  Heights columns = hn::Iota(Tag(), 0);
  const auto raise = [&](int col) {
    const Heights given = hn::LoadU(Tag(), row + col);
    const Heights demanded =
        hn::Max(given, hn::Sub(hn::LoadU(Tag(), above + col), hn::Set(Tag(), 1)));
    const Heights raised = hn::Sub(running_max<+1>(hn::Add(demanded, columns), carried), columns);
    hn::StoreU(raised, Tag(), row + col);
    columns = hn::Add(columns, hn::Set(Tag(), kWidth));
    return hn::Sub(raised, given);
  };
  int col = 0;
  for (; col + kWidth <= cols; col += kWidth) boxes.add(raise(col));
  if (col < cols) boxes.add(hn::IfThenElseZero(hn::FirstN(Tag(), cols - col), raise(col)));
}

// `below` has the final heights of the row below, from the right end, and gets this row's.
HWY_INLINE void sweep_left(const std::int32_t* row, std::int32_t* below, int cols, Total& boxes) {
  Heights carried = hn::Set(Tag(), INT32_MIN);
  Heights columns = hn::Iota(Tag(), cols - kWidth);
  const auto raise = [&](int done) {
    const Heights given = hn::LoadU(Tag(), row + cols - kWidth - done);
    const Heights demanded =
        hn::Max(given, hn::Sub(hn::Load(Tag(), below + done), hn::Set(Tag(), 1)));
    const Heights raised = hn::Add(running_max<-1>(hn::Sub(demanded, columns), carried), columns);
    hn::Store(raised, Tag(), below + done);
    columns = hn::Sub(columns, hn::Set(Tag(), kWidth));
    return hn::Sub(raised, given);
  };
  int done = 0;
  for (; done + kWidth <= cols; done += kWidth) boxes.add(raise(done));
  if (done < cols) {
    boxes.add(hn::IfThenZeroElse(hn::FirstN(Tag(), kWidth - (cols - done)), raise(done)));
  }
}

std::int64_t read_and_solve(text::Scanner& input, machine::Workspace& workspace) {
  const builtin::Shape shape =
      builtin::read_shape(input, rabbit_house::RabbitHouse::kFacts.solve_limits());
  auto* const heights = workspace.array<std::int32_t>(shape.cells());
  const auto row_at = [&](int row) { return heights + static_cast<std::size_t>(row) * shape.cols; };
  Total boxes;
  for (int row = 0; row < shape.rows; ++row) {
    read_numbers<rabbit_house::kHeight>(input, shape.cols, row_at(row));
    // The top row stands in for the one above it, and so demands nothing.
    sweep_right(row_at(row == 0 ? 0 : row - 1), row_at(row), shape.cols, boxes);
  }
  auto* const below = workspace.filled<std::int32_t>(shape.cols + kWidth, 0);
  for (int row = shape.rows - 1; row >= 0; --row) sweep_left(row_at(row), below, shape.cols, boxes);
  return boxes.sum();
}

}  // namespace
}  // namespace upsolve::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

namespace upsolve::rabbit_house {

template <>
RabbitHouse::Answer RabbitHouse::tuned<HWY_NAMESPACE::kThisIsa>(text::Scanner& input,
                                                                machine::Workspace& workspace) {
  return HWY_NAMESPACE::read_and_solve(input, workspace);
}

}  // namespace upsolve::rabbit_house
