// Trees and graphs of the kinds that a description can ask for. Vertices count from 0 here.
#pragma once

#include <utility>
#include <vector>

#include "algo/random.hpp"
#include "input/description/description.hpp"

namespace upsolve::description {

using Edge = std::pair<int, int>;

// Fewer than `count` if it finds no room for more.
std::vector<Edge> random_edges(const Graph& graph, int vertices, int count, algo::Random& random);

bool is_of_kind(const Graph& graph, int vertices, const std::vector<Edge>& edges);

// The same for two edges that are parallel.
inline Edge identity_of(const Graph& graph, const Edge& edge) {
  return graph.is_directed || edge.first < edge.second ? edge : Edge{edge.second, edge.first};
}

}  // namespace upsolve::description
