#include "input/description/graphs.hpp"

#include <algorithm>
#include <array>

#include "algo/disjoint_sets.hpp"
#include "algo/distinct.hpp"

namespace upsolve::description {
namespace {

// Vertices count from 0 here.
using Ends = std::pair<int, int>;

// Where there are very many vertices, only those that have edges are numbered, in their order.
std::vector<Ends> edges_in(const Graph& graph, bool skips_vertices,
                           const std::vector<Piece>& lines) {
  std::vector<Number> ends;
  for (const Piece& line : lines) {
    if (skips_vertices) ends.insert(ends.end(), {line.parts[0].value, line.parts[1].value});
  }
  ends = algo::distinct(ends);
  const auto number_of = [&](const Piece& end) {
    return static_cast<int>(skips_vertices
                                ? std::ranges::lower_bound(ends, end.value) - ends.begin()
                                : end.value - graph.first_vertex);
  };
  std::vector<Ends> edges;
  edges.reserve(lines.size());
  for (const Piece& line : lines) {
    edges.emplace_back(number_of(line.parts[0]), number_of(line.parts[1]));
  }
  return edges;
}

}  // namespace

bool has_directed_cycle(int vertices, const std::vector<Ends>& edges) {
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

std::vector<tree::Edge> random_edges(const Graph& graph, int vertices, int count,
                                     tree::Dice& dice) {
  using tree::Numbering;
  using tree::TreeShape;
  const tree::GraphRules& rules = graph.rules;
  const bool is_forest = rules.is_acyclic && !rules.is_directed;
  std::optional<TreeShape> shape;
  if (rules.is_connected || is_forest || dice.percent(25)) {
    shape = dice.percent(50) ? TreeShape::any
                             : dice.pick(std::array{TreeShape::path, TreeShape::star,
                                                    TreeShape::binary, TreeShape::thin});
  }
  Numbering numbering =
      rules.is_directed && graph.is_tree ? Numbering::shuffled_but_root : Numbering::shuffled;
  if ((rules.is_directed && rules.is_ordered) || dice.percent(20)) numbering = Numbering::rising;

  const Range names{graph.first_vertex, graph.first_vertex + vertices - 1};
  tree::EdgeMaker maker(rules, names, shape, numbering, dice);
  std::vector<tree::Edge> edges;
  // A forest is some of the edges of a whole tree.
  while (std::ssize(edges) < std::max(count, shape ? vertices - 1 : 0)) {
    const std::optional<tree::Edge> edge = maker.next(dice);
    if (!edge) break;
    const bool turns = !rules.is_ordered && !rules.is_directed && dice.percent(50);
    edges.push_back(turns ? tree::Edge{edge->second, edge->first} : *edge);
  }
  dice.shuffle(edges);
  edges.resize(std::min<std::size_t>(edges.size(), count));
  return edges;
}

std::optional<GraphFault> fault_of(const Graph& graph, Number vertices,
                                   const std::vector<Piece>& lines) {
  const auto kept = static_cast<int>(std::min(vertices, 2 * std::ssize(lines) + 1));
  const std::vector<Ends> edges = edges_in(graph, kept < vertices, lines);
  algo::DisjointSets parts(kept);
  Number joins = 0;
  tree::EdgeSet seen(graph.rules);
  std::vector<bool> is_entered(kept);
  for (std::size_t i = 0; i < edges.size(); ++i) {
    const auto [from, to] = edges[i];
    if (from == to && !graph.rules.allows_loops) {
      return GraphFault{{"this edge is a loop", "양 끝점이 같은 간선입니다"}, i};
    }
    if (from > to && graph.rules.is_ordered) {
      return GraphFault{{"this edge has its higher end first", "큰 번호가 먼저 나온 간선입니다"},
                        i};
    }
    if (!seen.try_add(edges[i])) {
      return GraphFault{{"this edge has been given before", "앞에 이미 나온 간선입니다"}, i};
    }
    if (graph.is_tree && graph.rules.is_directed && (to == 0 || is_entered[to])) {
      return GraphFault{{"this edge does not lead away from the root",
                         "루트에서 멀어지는 방향의 간선이 아닙니다"},
                        i};
    }
    is_entered[to] = true;
    if (parts.unite(from, to)) {
      ++joins;
    } else if (graph.rules.is_acyclic && !graph.rules.is_directed) {
      return GraphFault{{"this edge closes a cycle", "사이클을 만드는 간선입니다"}, i};
    }
  }
  if (graph.rules.is_connected && joins < vertices - 1) {
    return GraphFault{{"the graph is not connected", "연결 그래프가 아닙니다"}};
  }
  if (graph.rules.is_acyclic && graph.rules.is_directed && has_directed_cycle(kept, edges)) {
    return GraphFault{{"the graph has a cycle", "그래프에 사이클이 있습니다"}};
  }
  return std::nullopt;
}

}  // namespace upsolve::description
