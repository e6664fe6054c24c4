#include <algorithm>
#include <array>

#include "render/labels.hpp"
#include "render/markup.hpp"
#include "render/pictures.hpp"
#include "text/characters.hpp"

namespace upsolve::render {
namespace {

using doc::Figure;
using text::format;
using text::say;

// In pixels. page.css sets the fonts that these suit.
constexpr int kCellHeight = 30;
constexpr int kCharacter = 9;
constexpr int kLabelCharacter = 7;
constexpr int kTopMargin = 18;
constexpr int kVertexWidth = 78;
constexpr int kEdgeLength = 200;
constexpr int kOverviewSide = 240;
// With more, their labels would hide each other.
constexpr int kMostLabelledEdges = 20;
// How far along its edge a label goes: best near an end, where few others cross.
constexpr std::array kLabelShares{0.2, 0.8, 0.3, 0.7, 0.12, 0.88, 0.4, 0.6, 0.5};

int cell_width(std::string_view text) {
  return std::max(kCellHeight, kCharacter * text::display_width(text) + 11);
}

std::string box_and_text(std::string_view text, int x, int y, int width) {
  return format(R"(<rect x="{}" y="{}" width="{}" height="{}"/><text x="{}" y="{}">{}</text>)",
                x + 2, y + 2, width - 4, kCellHeight - 4, x + width / 2, y + kCellHeight / 2,
                as_text(text));
}

std::string cell_shapes(const doc::Cell& cell, int x, int y, int width) {
  std::string box = box_and_text(cell.text, x, y, width);
  if (!cell.is_pointed_at) return box;
  return box + format(R"(<ellipse class="ring" cx="{}" cy="{}" rx="{}" ry="{}"/>)", x + width / 2,
                      y + kCellHeight / 2, width / 2 - 1, kCellHeight / 2 - 1);
}

// page.js counts these, to find the one that a step changes.
std::string item(const doc::Cell& cell, std::string_view shapes, Language language) {
  return format("<g class=\"{}\" role=\"img\" aria-label=\"{}\">{}</g>\n", class_of(cell.role),
                as_text(cell.reason, language), shapes);
}

class GridPainter {
 public:
  GridPainter(const doc::Scene& scene, int index, Language language)
      : scene_(scene), figure_(scene.figures[index]), is_first_(index == 0), language_(language) {
    for (const doc::Cell& cell : figure_.cells) width_ = std::max(width_, cell_width(cell.text));
    for (const doc::Step& step : scene.steps) {
      for (const auto* changes : {&step.lasting, &step.passing}) {
        for (const doc::Change& change : *changes) {
          if (change.figure == index) {
            width_ = std::max(width_, cell_width(change.text.value_or("")));
          }
        }
      }
    }
    for (const int row : figure_.window.rows()) {
      left_ = std::max(left_, kLabelCharacter * text::display_width(row_name(row)) + 8);
    }
  }

  [[nodiscard]] std::string svg() const {
    const int cols = static_cast<int>(figure_.window.cols().size());
    const int width = cols * width_;
    const int height = static_cast<int>(figure_.window.rows().size()) * kCellHeight;
    std::string cells;
    for (int i = 0; const doc::Cell& cell : figure_.cells) {
      cells += item(cell, cell_shapes(cell, i % cols * width_, i / cols * kCellHeight, width_),
                    language_);
      ++i;
    }
    // The inner picture cuts off the strokes that leave the window.
    return framed(
        "grid", left_ + width, kTopMargin + height,
        format(
            R"({}<svg x="{}" y="{}" width="{}" height="{}">{}<g class="cells" data-columns="{}">{}</g></svg>)",
            labels(), left_, kTopMargin, width, height, all_strokes(), cols, cells));
  }

 private:
  [[nodiscard]] std::string row_name(int row) const {
    return figure_.row_names.empty() ? std::to_string(row + 1)
                                     : figure_.row_names[row].in(language_);
  }

  [[nodiscard]] std::string labels() const {
    std::string svg;
    const std::vector<int>& cols = figure_.window.cols();
    const int longest = kLabelCharacter * text::display_width(std::to_string(cols.back() + 1));
    for (int i = 0; i < std::ssize(cols); i += longest / width_ + 1) {
      svg += format(R"(<text class="label" x="{}" y="8">{}</text>)",
                    left_ + i * width_ + width_ / 2, cols[i] + 1);
    }
    for (int y = kTopMargin + kCellHeight / 2; const int row : figure_.window.rows()) {
      svg += format(R"(<text class="label end" x="{}" y="{}">{}</text>)", left_ - 4, y,
                    as_text(row_name(row)));
      y += kCellHeight;
    }
    return svg;
  }

  [[nodiscard]] std::string strokes(const std::vector<doc::Stroke>& strokes) const {
    std::string svg;
    for (const doc::Stroke& stroke : strokes) {
      std::string points;
      for (const doc::Spot spot : stroke.spots) {
        const std::int64_t across = spot.col - figure_.window.cols().front();
        const std::int64_t down = spot.row - figure_.window.rows().front();
        points +=
            format("{},{} ", across * width_ + width_ / 2, down * kCellHeight + kCellHeight / 2);
      }
      svg += format(R"(<polyline class="{}" points="{}"/>)", class_of(stroke.role), points);
    }
    return svg;
  }

  [[nodiscard]] std::string all_strokes() const {
    std::string svg = strokes(figure_.strokes);
    for (int number = 0; const doc::Step& step : scene_.steps) {
      ++number;
      if (!is_first_ || step.strokes.empty()) continue;
      svg += format(R"(<g data-step="{}">{}</g>)", number, strokes(step.strokes));
    }
    return svg;
  }

  const doc::Scene& scene_;
  const Figure& figure_;
  bool is_first_;
  Language language_;
  int width_ = kCellHeight;
  int left_ = 0;
};

std::string graph_svg(const Figure& figure, Language language) {
  const std::vector<int>& rows = figure.window.rows();
  const std::vector<int>& cols = figure.window.cols();
  const auto is_edge = [](const doc::Cell& cell) { return cell.role != doc::Role::blank; };
  const bool is_labelled = std::ranges::count_if(figure.cells, is_edge) <= kMostLabelledEdges;
  const int pitch = is_labelled ? 2 * kCellHeight : kCellHeight;
  const auto middle = [&](std::size_t line) { return static_cast<int>(line) * pitch + pitch / 2; };

  std::string edges;
  Labels labels;
  for (std::size_t i = 0; const doc::Cell& cell : figure.cells) {
    const int from = middle(i / cols.size());
    const int to = middle(i % cols.size());
    ++i;
    if (!is_edge(cell)) {
      edges += "<g></g>";
      continue;
    }
    const Point start{kVertexWidth, 1.0 * from};
    const Point end{kVertexWidth + kEdgeLength, 1.0 * to};

    std::vector<Point> places;
    places.reserve(kLabelShares.size());
    for (const double share : kLabelShares) {
      places.push_back(start.towards(end, share));
    }
    const Point at = labels.place(cell.text, places);
    const std::string label =
        format(R"(<text x="{:.0f}" y="{:.0f}">{}</text>)", at.x, at.y, as_text(cell.text));
    edges += item(cell,
                  format(R"(<path d="M{} {}l{} {}"/>{})", kVertexWidth, from, kEdgeLength,
                         to - from, is_labelled ? label : ""),
                  language);
  }
  std::string vertices;
  const auto add_vertex = [&](const Message& name, int x, std::size_t line) {
    vertices +=
        box_and_text(name.in(language), x, middle(line) - kCellHeight / 2, kVertexWidth + 2);
  };
  for (std::size_t i = 0; i < rows.size(); ++i) {
    add_vertex(say("row {}", "{}행", rows[i] + 1), 0, i);
  }
  for (std::size_t i = 0; i < cols.size(); ++i) {
    add_vertex(say("col {}", "{}열", cols[i] + 1), kVertexWidth + kEdgeLength - 2, i);
  }
  return framed(is_labelled ? "graph" : "graph dense", 2 * kVertexWidth + kEdgeLength,
                static_cast<int>(std::max(rows.size(), cols.size())) * pitch,
                format(R"(<g class="cells" data-columns="{}">{}</g><g class="vertices">{}</g>)",
                       cols.size(), edges, vertices));
}

}  // namespace

std::string svg_of(const doc::Scene& scene, int index, Language language) {
  const Figure& figure = scene.figures[index];
  return figure.form == Figure::Form::graph ? graph_svg(figure, language)
                                            : GridPainter(scene, index, language).svg();
}

std::string svg_of(const doc::Overview& overview, const doc::Window& window) {
  std::vector<std::string> runs(doc::Overview::kDarkest + 1);
  for (int row = 0; row < overview.rows; ++row) {
    const auto shade = [&](int col) { return overview.shades[row * overview.cols + col]; };
    for (int col = 0, end = 0; col < overview.cols; col = end) {
      while (end < overview.cols && shade(end) == shade(col)) ++end;
      runs[shade(col)] += format("M{} {}.5H{}", col, row, end);
    }
  }
  std::string svg;
  for (int shade = 1; shade <= doc::Overview::kDarkest; ++shade) {
    svg += format(R"(<path opacity="{}" d="{}"/>)", 1.0 * shade / doc::Overview::kDarkest,
                  runs[shade]);
  }
  const double scale = overview.scale;
  svg += format(R"(<rect x="{:.3f}" y="{:.3f}" width="{:.3f}" height="{:.3f}"/>)",
                window.cols().front() / scale, window.rows().front() / scale,
                static_cast<double>(window.cols().size()) / scale,
                static_cast<double>(window.rows().size()) / scale);
  const int longer = std::max(overview.rows, overview.cols);
  const auto pixels = [&](int count) { return std::max(12, kOverviewSide * count / longer); };
  return format(
      R"(<svg class="overview" viewBox="0 0 {} {}" preserveAspectRatio="none" width="{}" height="{}">{}</svg>)",
      overview.cols, overview.rows, pixels(overview.cols), pixels(overview.rows), svg);
}

std::string svg_of(const doc::Cell& sample) {
  const int width = cell_width(sample.text);
  return framed(
      "grid", width, kCellHeight,
      format("<g class=\"{}\">{}</g>", class_of(sample.role), cell_shapes(sample, 0, 0, width)));
}

}  // namespace upsolve::render
