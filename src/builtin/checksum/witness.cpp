#include "builtin/checksum/witness.hpp"

#include <algorithm>
#include <queue>
#include <tuple>
#include <utility>

#include "algo/disjoint_sets.hpp"

namespace upsolve::checksum {
namespace {

using doc::Spot;

// As in `solve`, columns are numbered after the rows.
void run_kruskal(Findings& findings) {
  const Matrix& matrix = findings.matrix;
  matrix.bits.for_each([&](int row, int col) {
    if (matrix.bits(row, col) == kLost) {
      findings.edges.push_back({{row, col}, matrix.costs(row, col)});
    }
  });
  std::ranges::sort(findings.edges, {}, [](const Edge& edge) {
    return std::tuple(-edge.cost, edge.spot.row, edge.spot.col);
  });
  const int side = Checksum::size(matrix);
  algo::DisjointSets trees(2 * side);
  for (Edge& edge : findings.edges) {
    edge.is_bought = !trees.unite(edge.spot.row, side + edge.spot.col);
    if (edge.is_bought) findings.answer += edge.cost;
  }
}

// Plucks the forest's leaves until nothing is left.
void unravel(Findings& findings) {
  const int side = Checksum::size(findings.matrix);
  std::vector<std::vector<int>> unknown(2 * side);
  for (const auto& [spot, cost, is_bought] : findings.edges) {
    if (is_bought) continue;
    unknown[spot.row].push_back(side + spot.col);
    unknown[side + spot.col].push_back(spot.row);
  }
  std::queue<int> waiting;
  for (int line = 0; line < 2 * side; ++line) waiting.push(line);
  for (; !waiting.empty(); waiting.pop()) {
    const int line = waiting.front();
    if (unknown[line].size() != 1) continue;
    const int other = std::exchange(unknown[line], {}).front();
    std::erase(unknown[other], line);
    waiting.push(other);
    findings.deductions.push_back(
        {{std::min(line, other), std::max(line, other) - side}, line < side});
  }
}

}  // namespace

std::vector<Spot> cycle_with(const Findings& findings, Spot bought) {
  // Each end of the cell follows the plucked leaves inwards, until the two meet.
  const int side = Checksum::size(findings.matrix);
  std::array<int, 2> ends{bought.row, side + bought.col};
  std::vector<Spot> cycle;
  for (const auto& [spot, by_row] : findings.deductions) {
    if (ends[0] == ends[1]) break;
    auto* const end = std::ranges::find(ends, by_row ? spot.row : side + spot.col);
    if (end == ends.end()) continue;
    *end = by_row ? side + spot.col : spot.row;
    cycle.push_back(spot);
  }
  return cycle;
}

Witness witness_of(const Findings& findings) {
  Witness witness;
  Witness::List& bought = witness.lists["bought"] = builtin::list_of({"row", "column", "cost"});
  for (const auto& [spot, cost, is_bought] : findings.edges) {
    if (is_bought) builtin::add(bought, {spot.row + 1, spot.col + 1, cost});
  }
  Witness::List& deduced = witness.lists["deduced"];
  deduced.fields = {{"row"}, {"column"}, {"by", {"row", "column"}}};
  for (const auto& [spot, by_row] : findings.deductions) {
    builtin::add(deduced, {spot.row + 1, spot.col + 1, by_row ? 0 : 1});
  }
  return witness;
}

builtin::Explainer Checksum::explain(Case matrix) {
  Findings findings{std::move(matrix)};
  run_kruskal(findings);
  unravel(findings);
  return builtin::explainer_of(std::move(findings));
}

}  // namespace upsolve::checksum
