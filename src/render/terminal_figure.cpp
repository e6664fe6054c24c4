#include "render/terminal_figure.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "text/characters.hpp"

namespace upsolve::render {
namespace {

using doc::Role;
using text::say;

constexpr std::size_t kMostEdges = 16;

struct Look {
  std::string_view marks;
  std::optional<Style> style;
};

Look look_of(Role role) {
  // In the order of the roles.
  constexpr auto kLooks = std::to_array<Look>({{"  ", std::nullopt},
                                               {"  ", Style::faint},
                                               {"()", Style::cool},
                                               {"[]", Style::wary},
                                               {"<>", Style::good},
                                               {"!!", Style::bad}});
  return kLooks[static_cast<std::size_t>(role)];
}

std::string right_aligned(std::string_view text, int width) {
  return std::string(std::max(0, width - width_of(text)), ' ').append(text);
}

int widest_cell(const doc::Figure& figure) {
  int width = 0;
  for (const doc::Cell& cell : figure.cells) width = std::max(width, width_of(cell.text));
  return width;
}

// Each number ends above its column's text. One that would touch the one before is left out.
std::string column_numbers(const doc::Window& window, int margin, int cell_width) {
  std::string line;
  for (int end = margin - 1; const int col : window.cols()) {
    end += cell_width + 2;
    const std::string number = std::to_string(col + 1);
    const int room = end - static_cast<int>(line.size());
    if (room > std::ssize(number)) line += right_aligned(number, room);
  }
  return line;
}

Lines grid_lines(const doc::Figure& figure, const Terminal& terminal) {
  const Screen& screen = terminal.screen;
  Lines labels;
  for (const int row : figure.window.rows()) {
    labels.push_back(figure.row_names.empty() ? std::to_string(row + 1)
                                              : figure.row_names[row].in(terminal.language));
  }
  const int cell_width = widest_cell(figure);
  const int margin = width_of(labels) + 1;
  Lines lines{screen.styled(Style::faint, column_numbers(figure.window, margin, cell_width))};
  auto cell = figure.cells.begin();
  for (const std::string& label : labels) {
    std::string line = screen.styled(Style::faint, right_aligned(label, margin - 1)) + ' ';
    for (std::size_t i = 0; i < figure.window.cols().size(); ++i) {
      line += marked(*cell++, cell_width, screen);
    }
    lines.push_back(line);
  }
  return lines;
}

// A line for each edge: "row 1 --(9)-- column 3".
Lines graph_lines(const doc::Figure& figure, const Terminal& terminal) {
  const int cell_width = widest_cell(figure);
  const auto row_name = [&](int row) {
    return say("row {}", "{}행", row + 1).in(terminal.language);
  };
  const int margin = width_of(row_name(figure.window.rows().back()));
  Lines lines;
  int last_row = -1;
  for (auto cell = figure.cells.begin(); const doc::Spot spot : figure.window.spots()) {
    const doc::Cell& edge = *cell++;
    if (edge.role == Role::blank) continue;
    if (lines.size() == kMostEdges) {
      lines.emplace_back("...");
      break;
    }
    lines.push_back(text::format(
        "{} --{}-- {}", right_aligned(spot.row == last_row ? "\\" : row_name(spot.row), margin),
        marked(edge, cell_width, terminal.screen),
        say("column {}", "{}열", spot.col + 1).in(terminal.language)));
    last_row = spot.row;
  }
  return lines;
}

}  // namespace

std::string marked(const doc::Cell& cell, int width, const Screen& screen) {
  Look look = look_of(cell.role);
  if (cell.is_pointed_at) look.marks = "{}";
  const std::string text =
      look.marks[0] + right_aligned(text::escaped(cell.text), width) + look.marks[1];
  return look.style ? screen.styled(*look.style, text) : text;
}

Lines lines_of(const doc::Figure& figure, const Terminal& terminal) {
  return figure.form == doc::Figure::Form::graph ? graph_lines(figure, terminal)
                                                 : grid_lines(figure, terminal);
}

}  // namespace upsolve::render
