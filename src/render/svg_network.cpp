#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "render/markup.hpp"
#include "render/network_layout.hpp"
#include "render/pictures.hpp"

namespace upsolve::render {
namespace {

using text::format;

constexpr double kVertexRadius = 17;

Point a_step(Point from, Point to, double pixels) {
  return from.towards(to, pixels / std::max(1.0, std::hypot(to.x - from.x, to.y - from.y)));
}

// To one side of `at`, for someone who goes from `from` to `to`.
Point aside(Point at, Point from, Point to, double pixels) {
  return a_step(at, {at.x + from.y - to.y, at.y + to.x - from.x}, pixels);
}

// A cubic Bezier curve.
struct Curve {
  Point start;
  Point first;
  Point second;
  Point end;

  [[nodiscard]] Point at(double share) const {
    const Point middle = first.towards(second, share);
    return start.towards(first, share)
        .towards(middle, share)
        .towards(middle.towards(second.towards(end, share), share), share);
  }
};

Curve between_rims(Point from, Point first, Point second, Point to) {
  return {a_step(from, first, kVertexRadius), first, second, a_step(to, second, kVertexRadius + 1)};
}

// It is number `twin`, from 0, of the `twins` that join the same two vertices.
Curve curve_of(const doc::Network::Edge& edge, int twin, int twins, const NetworkLayout& layout) {
  const Point from = layout.vertices[edge.from];
  const Point to = layout.vertices[edge.to];
  if (edge.from == edge.to) {
    const Point out = a_step(from, {layout.size.x / 2, layout.size.y / 2}, -60 - 8.0 * twin);
    return between_rims(from, aside(out, from, out, 36), aside(out, from, out, -36), from);
  }
  const double gap = std::min(40.0, 150.0 / twins);
  const double bend = (twin - (twins - 1) / 2.0) * (edge.from < edge.to ? gap : -gap);
  return between_rims(from, aside(from.towards(to, 0.35), from, to, bend),
                      aside(from.towards(to, 0.65), from, to, bend), to);
}

std::string pair_of(Point point) { return format("{:.1f} {:.1f}", point.x, point.y); }

std::string arrowhead_of(const Curve& curve) {
  const Point base = a_step(curve.end, curve.at(0.85), 11);
  return format(R"(<polygon points="{} {} {}"/>)", pair_of(curve.end),
                pair_of(aside(base, base, curve.end, 4.5)),
                pair_of(aside(base, base, curve.end, -4.5)));
}

std::string text_at(Point at, std::string_view words) {
  return format(R"(<text x="{:.1f}" y="{:.1f}">{}</text>)", at.x, at.y, as_text(words));
}

}  // namespace

std::string svg_of(const doc::Network& network, Language language) {
  const NetworkLayout layout = layout_of(network);
  std::map<std::pair<int, int>, int> twins;
  for (const doc::Network::Edge& edge : network.edges) ++twins[std::minmax(edge.from, edge.to)];
  std::map<std::pair<int, int>, int> drawn;
  std::string edges;
  std::string weights;
  Labels labels;
  for (const doc::Network::Edge& edge : network.edges) {
    const std::pair<int, int> ends = std::minmax(edge.from, edge.to);
    const Curve curve = curve_of(edge, drawn[ends]++, twins[ends], layout);
    edges += format(R"(<g role="img" aria-label="{}"><path d="M{}C{} {} {}"/>{}</g>)",
                    as_text(edge.reason, language), pair_of(curve.start), pair_of(curve.first),
                    pair_of(curve.second), pair_of(curve.end),
                    network.is_directed ? arrowhead_of(curve) : "");
    if (edge.label.empty()) continue;
    const std::array places{curve.at(0.45), curve.at(0.3), curve.at(0.65), curve.at(0.18),
                            curve.at(0.78)};
    weights += text_at(labels.place(edge.label, places), edge.label);
  }
  std::string vertices;
  for (std::size_t index = 0; const Point at : layout.vertices) {
    vertices += format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{}"/>{})", at.x, at.y, kVertexRadius,
                       text_at(at, network.vertices[index++]));
  }
  return framed(
      "network", static_cast<int>(layout.size.x), static_cast<int>(layout.size.y),
      format(R"(<g class="edges">{}</g><g class="weights">{}</g>{})", edges, weights, vertices));
}

}  // namespace upsolve::render
