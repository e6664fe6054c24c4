// Kernel code: Boruvka's algorithm straight on the cost matrix. In each round, every tree takes the
// dearest edge that leaves it. A round is one pass over the rows with no sorting and no
// transposing, and it at least halves the trees that can still grow. O(N^2 log N / lanes).
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "algo/disjoint_sets.hpp"
#include "builtin/kit/facts.hpp"
#include "machine/lanes.hpp"
#include "machine/workspace.hpp"

HWY_BEFORE_NAMESPACE();
namespace upsolve::HWY_NAMESPACE {

// Holds a cost or a vertex: rows first, then columns.
using Small = std::int16_t;
static_assert(2 * builtin::kLongestSquareSide <= INT16_MAX);

using SmallTag = hn::ScalableTag<Small>;
inline constexpr int kSmalls = kLanes<Small>;

// Rows are filled up to whole vectors with cost 0, which means no edge.
struct Costs {
  int side;
  int width;
  Small* cells;

  // Reading a row writes up to a vector past it, and the next may be another thread's.
  [[nodiscard]] std::size_t offset(int row) const {
    return static_cast<std::size_t>(row) * (width + kSmalls);
  }
  [[nodiscard]] Small* row(int row) const { return cells + offset(row); }
};

struct Edge {
  int cost = 0;
  int row = 0;
  int col = 0;
};

// One thread's part of a round.
class RowScan {
 public:
  RowScan(const Costs& costs, machine::Scratch& scratch)
      : costs_(costs),
        dearest_(scratch.array<Edge>(std::size_t{2} * costs.side)),
        col_cost_(scratch.array<Small>(costs.width)),
        col_row_(scratch.array<Small>(costs.width)) {}

  // `leaders` has the tree of each row and then, from `Costs::width` on, of each column.
  void scan(int first_row, int end_row, const Small* leaders) const {
    std::fill_n(dearest_, 2 * costs_.side, Edge{});
    std::fill_n(col_cost_, costs_.width, 0);
    for (int row = first_row; row < end_row; ++row) scan_row(row, leaders);
    for (int col = 0; col < costs_.side; ++col) {
      Edge& dearest = dearest_[leaders[costs_.width + col]];
      if (col_cost_[col] > dearest.cost) dearest = {col_cost_[col], col_row_[col], col};
    }
  }

  [[nodiscard]] const Edge& dearest_from(int leader) const { return dearest_[leader]; }

 private:
  // The compiler turns the first loop into vector code for every instruction set, the portable one
  // too.
  HWY_INLINE void scan_row(int row, const Small* leaders) const {
    const Small tree = leaders[row];
    const int width = costs_.width;
    const Small* HWY_RESTRICT const cells = costs_.row(row);
    const Small* HWY_RESTRICT const col_tree = leaders + width;
    Small* HWY_RESTRICT const col_cost = col_cost_;
    Small* HWY_RESTRICT const col_row = col_row_;
    Small highest = 0;
    for (int col = 0; col < width; ++col) {
      const Small cell = cells[col];
      const Small cost = col_tree[col] == tree ? Small{0} : cell;
      const Small best = col_cost[col];
      const Small best_row = col_row[col];
      col_row[col] = cost > best ? static_cast<Small>(row) : best_row;
      col_cost[col] = cost > best ? cost : best;
      highest = cost > highest ? cost : highest;
    }
    Edge& dearest = dearest_[tree];
    if (highest <= dearest.cost) return;
    const auto are_dearest = [&](int col) {
      return hn::AndNot(hn::Eq(hn::Load(SmallTag(), col_tree + col), hn::Set(SmallTag(), tree)),
                        hn::Eq(hn::Load(SmallTag(), cells + col), hn::Set(SmallTag(), highest)));
    };
    int col = 0;
    while (hn::AllFalse(SmallTag(), are_dearest(col))) col += kSmalls;
    dearest = {highest, row,
               col + static_cast<int>(hn::FindFirstTrue(SmallTag(), are_dearest(col)))};
  }

  Costs costs_;
  Edge* dearest_;
  // For each column, the cost and row of its dearest edge to another tree.
  Small* col_cost_;
  Small* col_row_;
};

// The cost of a maximum spanning forest.
inline std::int64_t dearest_forest(const Costs& costs, machine::Workspace& workspace) {
  const int side = costs.side;
  const std::int64_t cells = std::int64_t{side} * side;
  // Threads are started for each round, which a smaller matrix does not repay.
  const int parts = side < 1500 ? 1 : workspace.threads_for(cells);
  std::vector<RowScan> scans;
  scans.reserve(parts);
  for (int part = 0; part < parts; ++part) scans.emplace_back(costs, workspace);
  algo::DisjointSets trees(2 * side);
  auto* const leaders = workspace.filled<Small>(std::size_t{2} * costs.width, 0);
  std::int64_t total = 0;
  for (int edges = 0, before = -1; edges > before && edges < 2 * side - 1;) {
    before = edges;
    for (int line = 0; line < side; ++line) {
      leaders[line] = static_cast<Small>(trees.leader(line));
      leaders[costs.width + line] = static_cast<Small>(trees.leader(side + line));
    }
    workspace.for_each_part(parts, cells, [&](int part, machine::Scratch& /*scratch*/) {
      scans[part].scan(side * part / parts, side * (part + 1) / parts, leaders);
    });
    // Edges of equal cost can close a cycle, and then any one of them may be left out.
    for (int leader = 0; leader < 2 * side; ++leader) {
      Edge edge;
      for (const RowScan& scan : scans) {
        if (scan.dearest_from(leader).cost > edge.cost) edge = scan.dearest_from(leader);
      }
      if (edge.cost == 0 || !trees.unite(edge.row, side + edge.col)) continue;
      total += edge.cost;
      ++edges;
    }
  }
  return total;
}

}  // namespace upsolve::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
