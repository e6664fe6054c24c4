// Solvers that are wrong on purpose, in the ways that learners' are.
#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

#include "algo/disjoint_sets.hpp"
#include "builtin/checksum/checksum.hpp"

namespace upsolve::checksum {

namespace {

using Answer = Checksum::Answer;

struct Link {
  int cost;
  int from;
  int to;
};

// The dearest first. Columns are numbered from `first_column`.
std::vector<Link> edges_of(const Matrix& matrix, int first_column) {
  std::vector<Link> edges;
  matrix.costs.for_each([&](int row, int col) {
    if (matrix.costs(row, col) > 0) {
      edges.push_back({matrix.costs(row, col), row, first_column + col});
    }
  });
  std::ranges::sort(edges, std::greater(), &Link::cost);
  return edges;
}

Answer total_cost(const Matrix& matrix) {
  return std::reduce(matrix.costs.cells().begin(), matrix.costs.cells().end(), Answer{0});
}

Answer cost_of_cycles(const std::vector<Link>& edges, int side) {
  algo::DisjointSets trees(2 * side);
  Answer spent = 0;
  for (const Link& edge : edges) spent += trees.unite(edge.from, edge.to) ? 0 : edge.cost;
  return spent;
}

Answer minimum_forest(const Matrix& matrix, int /*variant*/) {
  std::vector<Link> edges = edges_of(matrix, Checksum::size(matrix));
  std::ranges::reverse(edges);
  return cost_of_cycles(edges, Checksum::size(matrix));
}

Answer shared_vertices(const Matrix& matrix, int /*variant*/) {
  return cost_of_cycles(edges_of(matrix, 0), Checksum::size(matrix));
}

// One tree is grown: from the first row, or from the first that has a lost cell.
Answer assumes_connected(const Matrix& matrix, int variant) {
  const int side = Checksum::size(matrix);
  const std::vector<Link> edges = edges_of(matrix, side);
  algo::DisjointSets trees(2 * side);
  std::vector<Link> forest;
  for (const Link& edge : edges) {
    if (trees.unite(edge.from, edge.to)) forest.push_back(edge);
  }
  const int root =
      variant == 0 || edges.empty() ? 0 : std::ranges::min(edges, {}, &Link::from).from;
  Answer spent = total_cost(matrix);
  for (const Link& edge : forest) {
    spent -= trees.leader(edge.from) == trees.leader(root) ? edge.cost : 0;
  }
  return spent;
}

Answer forest_cost(const Matrix& matrix, int /*variant*/) {
  return total_cost(matrix) - Checksum::solve(matrix);
}

Answer buys_all_cycles(const Matrix& matrix, int /*variant*/) {
  std::vector<Link> edges = edges_of(matrix, Checksum::size(matrix));
  for (std::size_t peeled = 1; peeled > 0;) {
    std::vector<int> unknown(2 * matrix.row_xors.size());
    for (const Link& edge : edges) {
      ++unknown[edge.from];
      ++unknown[edge.to];
    }
    peeled = std::erase_if(
        edges, [&](const Link& edge) { return unknown[edge.from] == 1 || unknown[edge.to] == 1; });
  }
  Answer spent = 0;
  for (const Link& edge : edges) spent += edge.cost;
  return spent;
}

constexpr auto kMistakes = std::to_array<builtin::Mistake<Matrix>>({
    {{"minimum-forest",
      {"The cheapest cells are left to be deduced, and the dear ones are bought. Check the order "
       "in which cells are taken.",
       "싼 칸을 추론으로 남기고 비싼 칸을 삽니다. 칸을 고르는 순서를 확인하세요."}},
     minimum_forest},
    {{"shared-vertices",
      {"Row i and column i are treated as one thing. Each has a checksum of its own.",
       "i행과 i열을 같은 것으로 취급합니다. 행과 열은 체크섬을 따로 가집니다."}},
     shared_vertices},
    {{"assumes-connected",
      {"Only one group of lost cells is handled. There can be several that share no row or column.",
       "-1인 칸의 묶음을 하나만 처리합니다. 행도 열도 공유하지 않는 묶음이 여럿일 수 있습니다."},
      2},
     assumes_connected},
    {{"forest-cost",
      {"The answer is the cost of the cells that come free. The question asks for those that are "
       "bought.",
       "공짜로 알아내는 칸의 비용을 출력합니다. 문제가 묻는 것은 사야 하는 칸의 비용입니다."}},
     forest_cost},
    {{"buys-all-cycles",
      {"Once no cell can be deduced, all the rest are bought. Buying one cell can give others "
       "away.",
       "더 추론할 칸이 없으면 남은 칸을 모두 삽니다. 한 칸을 사면 다른 칸이 저절로 풀릴 수 "
       "있습니다."}},
     buys_all_cycles},
});

}  // namespace

std::span<const builtin::Mistake<Matrix>> Checksum::mistakes() { return kMistakes; }

}  // namespace upsolve::checksum
