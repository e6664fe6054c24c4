// Boruvka's algorithm straight on the cost matrix: in each round, every tree takes the dearest edge
// that leaves it. A round is one pass over the rows with no sorting and no transposing, and it at
// least halves the trees that can still grow. O(N^2 log N / lanes).
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

#include "algo/bit_grid.hpp"
#include "algo/disjoint_sets.hpp"
#include "builtin/checksum/checksum.hpp"
#include "builtin/kit/grid_text.hpp"
#include "machine/lanes.hpp"
#include "text/bit_rows.hpp"
#include "text/number_rows.hpp"

HWY_BEFORE_NAMESPACE();
namespace upsolve::HWY_NAMESPACE {
namespace {

// Holds a cost or a vertex: rows first, then columns.
using Small = std::int16_t;
static_assert(2 * builtin::kLongestSquareSide <= INT16_MAX);

using Tag = hn::ScalableTag<Small>;
using Smalls = hn::Vec<Tag>;
constexpr int kWidth = kLanes<Small>;

// Rows are filled up to whole vectors with cost 0, which means no edge.
struct Costs {
  int side;
  int stride;
  Small* cells;

  [[nodiscard]] Small* row(int row) const { return cells + static_cast<std::size_t>(row) * stride; }
};

// Reads a row of A, and keeps only which cells are lost.
HWY_INLINE void read_lost(text::Scanner& input, int side, std::uint64_t* lost) {
  const auto classify = [digits_before = std::uint64_t{0},
                         signs_before = std::uint64_t{0}](const ByteBlock& block) mutable {
    const std::uint64_t ones = block.equal('1');
    const std::uint64_t digits = ones | block.equal('0');
    const std::uint64_t signs = block.equal('-');
    const std::uint64_t after_digit = shifted_in(digits, digits_before, 1);
    const std::uint64_t after_sign = shifted_in(signs, signs_before, 1);
    digits_before = digits;
    signs_before = signs;
    const std::uint64_t allowed = block.blank() | ((digits | signs) & ~after_digit);
    return CellMasks{digits, after_sign, ~allowed | (after_sign & ~ones)};
  };
  input.open_row();
  if (read_plain_bits(input, side, classify, lost)) return;
  input.numbers(checksum::kBit, side,
                [=](int col, int bit) { put_bit(lost, col, bit == checksum::kLost); });
}

// Whether exactly the lost cells of a row have a cost.
HWY_INLINE bool costs_fit(const Small* cells, int stride, const std::uint64_t* lost) {
  std::uint64_t misfits = 0;
  for (int word = 0; word < stride; word += 64) {
    std::uint64_t priced = 0;
    for (int lane = 0; lane < 64 && word + lane < stride; lane += kWidth) {
      priced |= bits_of(Tag(), hn::Gt(hn::Load(Tag(), cells + word + lane), hn::Zero(Tag())))
                << lane;
    }
    misfits |= priced ^ lost[word / 64];
  }
  return misfits == 0;
}

// Reads a row of B, and returns its sum.
HWY_INLINE std::int64_t read_costs(text::Scanner& input, const algo::BitGrid& lost,
                                   const Costs& costs, int row) {
  Small* const cells = costs.row(row);
  const char* const start = input.open_row();
  const bool plain = read_plain_numbers<checksum::kCost>(input, costs.side, cells);
  hn::StoreU(hn::Zero(Tag()), Tag(), cells + costs.side);
  if (!plain || !costs_fit(cells, costs.stride, lost.row(row))) {
    input.move_to(start);
    input.numbers(checksum::kCost, costs.side, [&](int col, int cost) {
      checksum::require_fitting_cost(input, cost, lost.get(row, col));
      cells[col] = static_cast<Small>(cost);
    });
  }
  return std::accumulate(cells, cells + costs.stride, 0);
}

struct Edge {
  int cost = 0;
  int row = 0;
  int col = 0;
};

class Forest {
 public:
  Forest(const Costs& costs, machine::Scratch& scratch)
      : costs_(costs),
        trees_(2 * costs.side),
        dearest_(scratch.array<Edge>(std::size_t{2} * costs.side)),
        col_tree_(scratch.filled<Small>(costs.stride, 0)),
        col_cost_(scratch.array<Small>(costs.stride)),
        col_row_(scratch.array<Small>(costs.stride)) {}

  // The cost of a maximum spanning forest.
  std::int64_t grow() {
    const int vertices = 2 * costs_.side;
    std::int64_t total = 0;
    for (int edges = 0, before = -1; edges > before && edges < vertices - 1;) {
      before = edges;
      find_dearest_edges();
      // Edges of equal cost can close a cycle, and then any one of them may be left out.
      for (const Edge& edge : std::span(dearest_, vertices)) {
        if (edge.cost == 0 || !trees_.unite(edge.row, costs_.side + edge.col)) continue;
        total += edge.cost;
        ++edges;
      }
    }
    return total;
  }

 private:
  void find_dearest_edges() {
    const int side = costs_.side;
    std::fill_n(dearest_, 2 * side, Edge{});
    std::fill_n(col_cost_, costs_.stride, 0);
    for (int col = 0; col < side; ++col) {
      col_tree_[col] = static_cast<Small>(trees_.leader(side + col));
    }
    for (int row = 0; row < side; ++row) scan_row(row, trees_.leader(row));
    for (int col = 0; col < side; ++col) {
      Edge& dearest = dearest_[col_tree_[col]];
      if (col_cost_[col] > dearest.cost) dearest = {col_cost_[col], col_row_[col], col};
    }
  }

  HWY_INLINE void scan_row(int row, int tree) {
    const Small* const cells = costs_.row(row);
    const int stride = costs_.stride;
    const Small* const col_tree = col_tree_;
    Small* const col_cost = col_cost_;
    Small* const col_row = col_row_;
    const Smalls this_tree = hn::Set(Tag(), static_cast<Small>(tree));
    const Smalls this_row = hn::Set(Tag(), static_cast<Small>(row));
    const auto leaving = [&](int col) {
      const Smalls inside =
          hn::VecFromMask(Tag(), hn::Eq(hn::Load(Tag(), col_tree + col), this_tree));
      return hn::AndNot(inside, hn::Load(Tag(), cells + col));
    };
    Smalls highest = hn::Zero(Tag());
    for (int col = 0; col < stride; col += kWidth) {
      const Smalls cost = leaving(col);
      const Smalls best = hn::Load(Tag(), col_cost + col);
      hn::Store(hn::IfThenElse(hn::Gt(cost, best), this_row, hn::Load(Tag(), col_row + col)), Tag(),
                col_row + col);
      hn::Store(hn::Max(cost, best), Tag(), col_cost + col);
      highest = hn::Max(highest, cost);
    }
    Edge& dearest = dearest_[tree];
    if (hn::AllFalse(Tag(), hn::Gt(highest, hn::Set(Tag(), static_cast<Small>(dearest.cost))))) {
      return;
    }
    highest = hn::MaxOfLanes(Tag(), highest);
    int col = 0;
    while (hn::AllFalse(Tag(), hn::Eq(leaving(col), highest))) col += kWidth;
    col += static_cast<int>(hn::FindFirstTrue(Tag(), hn::Eq(leaving(col), highest)));
    dearest = {hn::GetLane(highest), row, col};
  }

  Costs costs_;
  algo::DisjointSets trees_;
  Edge* dearest_;  // For each tree's leader.
  // For each column: its tree's leader, and the cost and row of its dearest edge to another tree.
  Small* col_tree_;
  Small* col_cost_;
  Small* col_row_;
};

std::int64_t read_and_solve(text::Scanner& input, machine::Workspace& workspace) {
  const int side = builtin::read_side(input, checksum::Checksum::kFacts.solve_limits());
  const algo::BitGrid lost(side, side, workspace);
  for (int row = 0; row < side; ++row) read_lost(input, side, lost.row(row));

  const int stride = (side + kWidth - 1) / kWidth * kWidth;
  const Costs costs{side, stride, workspace.array<Small>(static_cast<std::size_t>(side) * stride)};
  std::int64_t total = 0;
  for (int row = 0; row < side; ++row) total += read_costs(input, lost, costs, row);

  auto* const xors = workspace.array<Small>(side);
  read_numbers<checksum::kXor>(input, side, xors);
  read_numbers<checksum::kXor>(input, side, xors);
  return total - Forest(costs, workspace).grow();
}

}  // namespace
}  // namespace upsolve::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

namespace upsolve::checksum {

template <>
Checksum::Answer Checksum::tuned<HWY_NAMESPACE::kThisIsa>(text::Scanner& input,
                                                          machine::Workspace& workspace) {
  return HWY_NAMESPACE::read_and_solve(input, workspace);
}

}  // namespace upsolve::checksum
