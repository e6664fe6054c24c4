// Trees and graphs of the kinds that a description can ask for.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "input/description/piece.hpp"
#include "text/message.hpp"

namespace upsolve::description {

// Fewer than `count` if it finds no room for more.
std::vector<tree::Edge> random_edges(const Graph& graph, int vertices, int count, tree::Dice& dice);

// Vertices count from 0.
bool has_directed_cycle(int vertices, const std::vector<std::pair<int, int>>& edges);

struct GraphFault {
  text::Phrase cause;
  // The one that shows it, if one does.
  std::optional<std::size_t> edge{};
};

// Why these lines, whose ends are all vertices, are not a graph of that kind.
std::optional<GraphFault> fault_of(const Graph& graph, Number vertices,
                                   const std::vector<Piece>& lines);

}  // namespace upsolve::description
