#include "input/description/graphs.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "algo/disjoint_sets.hpp"

namespace upsolve::description {
namespace {

// Each vertex hangs from an earlier one: as in a path, a star, a binary tree, a thin tree or any.
std::vector<Edge> random_tree(int vertices, algo::Random& random) {
  const int shape = random.between(0, 7);
  std::vector<Edge> edges(vertices - 1);
  for (int vertex = 1; vertex < vertices; ++vertex) {
    int parent = random.between(shape == 0 ? std::max(0, vertex - 3) : 0, vertex - 1);
    if (shape == 1) parent = vertex - 1;
    if (shape == 2) parent = 0;
    if (shape == 3) parent = (vertex - 1) / 2;
    edges[vertex - 1] = {parent, vertex};
  }
  random.shuffle(edges);
  return edges;
}

void add_more(const Graph& graph, int vertices, int count, algo::Random& random,
              std::vector<Edge>& edges) {
  const bool goes_any_way = graph.is_directed && !graph.is_acyclic && !graph.is_ordered;
  std::set<Edge> taken(edges.begin(), edges.end());
  for (Number tries = 40 * Number{count} + 100; tries > 0 && std::ssize(edges) < count; --tries) {
    const int from = random.between(0, vertices - 1);
    const int to = random.between(0, vertices - 1);
    const Edge edge = goes_any_way || from < to ? Edge{from, to} : Edge{to, from};
    if (from == to && !graph.allows_loops) continue;
    if (graph.allows_parallels || taken.insert(edge).second) edges.push_back(edge);
  }
}

bool has_directed_cycle(int vertices, const std::vector<Edge>& edges) {
  std::vector<std::vector<int>> after(vertices);
  std::vector<int> waiting(vertices);
  for (const auto& [from, to] : edges) {
    after[from].push_back(to);
    ++waiting[to];
  }
  std::vector<int> order;
  for (int vertex = 0; vertex < vertices; ++vertex) {
    if (waiting[vertex] == 0) order.push_back(vertex);
  }
  for (std::size_t i = 0; i < order.size(); ++i) {
    for (const int next : after[order[i]]) {
      if (--waiting[next] == 0) order.push_back(next);
    }
  }
  return std::ssize(order) < vertices;
}

}  // namespace

std::vector<Edge> random_edges(const Graph& graph, int vertices, int count, algo::Random& random) {
  const bool is_forest = graph.is_acyclic && !graph.is_directed;
  std::vector<Edge> edges;
  if (graph.is_connected || is_forest || random.percent(25)) edges = random_tree(vertices, random);
  if (std::ssize(edges) > count) edges.resize(count);
  if (!is_forest) add_more(graph, vertices, count, random, edges);

  std::vector<int> labels(vertices);
  std::iota(labels.begin(), labels.end(), 0);
  if (!(graph.is_directed && graph.is_ordered) && random.percent(80)) random.shuffle(labels);
  if (graph.is_directed && graph.is_tree) std::swap(labels[0], *std::ranges::find(labels, 0));
  for (Edge& edge : edges) {
    edge = {labels[edge.first], labels[edge.second]};
    const bool turns =
        graph.is_ordered ? edge.first > edge.second : !graph.is_directed && random.percent(50);
    if (turns) std::swap(edge.first, edge.second);
  }
  random.shuffle(edges);
  return edges;
}

bool is_of_kind(const Graph& graph, int vertices, const std::vector<Edge>& edges) {
  algo::DisjointSets parts(vertices);
  int joins = 0;
  std::set<Edge> seen;
  std::set<int> entered{0};
  for (const Edge& edge : edges) {
    const auto [from, to] = edge;
    if ((from == to && !graph.allows_loops) || (from > to && graph.is_ordered)) return false;
    if (!graph.allows_parallels && !seen.insert(identity_of(graph, edge)).second) return false;
    if (graph.is_tree && graph.is_directed && !entered.insert(to).second) return false;
    joins += parts.unite(from, to) ? 1 : 0;
  }
  if (graph.is_connected && joins < vertices - 1) return false;
  if (!graph.is_acyclic) return true;
  return graph.is_directed ? !has_directed_cycle(vertices, edges) : joins == std::ssize(edges);
}

}  // namespace upsolve::description
