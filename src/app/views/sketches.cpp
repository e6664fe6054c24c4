// An input's grids and graphs as pictures, for any problem.
#include <algorithm>
#include <map>
#include <span>

#include "app/views/report_parts.hpp"
#include "text/strings.hpp"

namespace upsolve::app {
namespace {

using problem::Sketch;
using text::say;

constexpr std::size_t kMostSketches = 3;
constexpr std::int64_t kMostDrawnVertices = 30;
constexpr std::size_t kMostDrawnEdges = 60;

// A map has few kinds of cell: open ground, mostly one other, and a few marks.
std::map<std::string, doc::Role> roles_in(const Sketch& grid) {
  constexpr std::size_t kMostKinds = 4;
  std::map<std::string, int> counts;
  for (const std::vector<std::string>& row : grid.rows) {
    for (const std::string& cell : row) ++counts[cell];
  }
  std::map<std::string, doc::Role> roles;
  const bool is_map = counts.size() <= kMostKinds;
  for (const char* ground : {".", "0"}) {
    if (counts.erase(ground) > 0) roles[ground] = doc::Role::blank;
  }
  if (!is_map || counts.empty()) return roles;
  const auto count_of = [](const auto& kind) { return kind.second; };
  roles[std::ranges::max_element(counts, {}, count_of)->first] = doc::Role::chosen;
  return roles;
}

doc::Blocks grid_blocks(const Sketch& grid, const doc::View& view) {
  const auto rows = static_cast<int>(grid.rows.size());
  const auto cols = static_cast<int>(grid.rows.front().size());
  const auto is_even = [&](const auto& row) { return std::ssize(row) == cols; };
  if (rows * cols < 2 || !std::ranges::all_of(grid.rows, is_even)) return {};
  std::map<std::string, doc::Role> roles = roles_in(grid);
  const doc::Window window = doc::Window::around({0, 0}, rows, cols, view, 1);
  const doc::Figure figure(
      say("The input's grid, {} × {}", "입력의 격자 {} × {}", rows, cols), window,
      [&](doc::Spot spot) -> doc::Cell {
        const std::string& cell = grid.rows[spot.row][spot.col];
        return {cell, roles[cell], say("{} is {}.", "{} 칸: {}", name_of(spot), cell)};
      });
  doc::Blocks blocks{doc::Scene{{figure}}};
  if (!window.is_whole()) blocks.emplace_back(doc::Paragraph{window.extent(), doc::Role::blank});
  return blocks;
}

Message caption_of(const Sketch& graph) {
  if (graph.first_line == 0) return say("The input's graph", "입력의 그래프");
  const std::int64_t last = graph.first_line + std::ssize(graph.rows) - 1;
  const Message lines = last == graph.first_line
                            ? say("Line {}", "{}번째 줄", last)
                            : say("Lines {} to {}", "{}~{}번째 줄", graph.first_line, last);
  return graph.form == Sketch::Form::pairs ? say("{} as a graph, without any directions",
                                                 "{}의 그래프 (방향은 그리지 않음)", lines)
                                           : say("{} as a graph", "{}의 그래프", lines);
}

doc::Blocks graph_blocks(const Sketch& graph) {
  doc::Network network{caption_of(graph)};
  network.is_directed = graph.form == Sketch::Form::directed_graph;
  std::vector<std::string>& names = network.vertices;
  const bool has_room_for_all = graph.vertices <= kMostDrawnVertices / 2;
  for (std::int64_t i = 0; i < graph.vertices && has_room_for_all; ++i) {
    names.push_back(std::to_string(graph.first_vertex + i));
  }
  const auto place_of = [&](const std::string& name) {
    if (std::ranges::count(names, name) == 0) names.push_back(name);
    return static_cast<int>(std::ranges::find(names, name) - names.begin());
  };
  for (const std::vector<std::string>& row : graph.rows) {
    if (row.size() < 2 || network.edges.size() == kMostDrawnEdges) return {};
    network.edges.push_back(
        {place_of(row[0]), place_of(row[1]), text::joined(std::span(row).subspan(2), " "),
         say("Edge {}: {}", "{}번째 간선: {}", network.edges.size() + 1, text::joined(row, " "))});
  }
  if (std::ssize(names) > kMostDrawnVertices) return {};
  if (std::ssize(names) >= graph.vertices) return {network};
  return {network, doc::Paragraph{say("Vertices that have no edge are not drawn.",
                                      "간선이 없는 정점은 그리지 않았습니다."),
                                  doc::Role::blank}};
}

}  // namespace

doc::Blocks blocks_of(const std::vector<Sketch>& sketches, const doc::View& view) {
  doc::Blocks blocks;
  for (const Sketch& one : std::span(sketches).first(std::min(sketches.size(), kMostSketches))) {
    if (one.rows.empty()) continue;
    doc::append(blocks,
                one.form == Sketch::Form::grid ? grid_blocks(one, view) : graph_blocks(one));
  }
  return blocks;
}

}  // namespace upsolve::app
