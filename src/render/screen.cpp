#include "render/screen.hpp"

#include <utility>

#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::render {
namespace {

constexpr int kNarrowestColumn = 16;
constexpr int kGutter = 2;
constexpr std::size_t kLongestLine = 400;
constexpr std::size_t kTallestColumn = 40;

std::string band_of(std::span<const Lines> blocks, int indent) {
  std::size_t height = 0;
  std::vector<int> widths;
  for (const Lines& block : blocks) {
    height = std::max(height, block.size());
    widths.push_back(width_of(block));
  }
  std::string band;
  for (std::size_t row = 0; row < height; ++row) {
    int owed = indent;
    for (std::size_t i = 0; i < blocks.size(); ++i) {
      const std::string line = row < blocks[i].size() ? blocks[i][row] : "";
      if (!line.empty()) band.append(std::exchange(owed, 0), ' ').append(line);
      owed += widths[i] - width_of(line) + kBlockGap;
    }
    while (band.ends_with(' ')) band.pop_back();
    band += '\n';
  }
  return band;
}

// A pair such as "(2, 5)" stays on one line, and so does `something to copy` if it fits.
std::size_t unbroken_length(std::string_view text, int room) {
  if (text.starts_with('(')) return text.find_first_not_of("0123456789, ", 1);
  const std::size_t end = text.starts_with('`') ? text.find('`', 1) : 0;
  return std::cmp_less(end, room) ? end : 0;
}

}  // namespace

int width_of(std::string_view line) {
  int width = 0;
  for (; !line.empty(); line = text::after(text::after(line, "\x1B["), "m")) {
    width += text::display_width(text::before(line, "\x1B["));
  }
  return width;
}

int width_of(const Lines& lines) {
  int width = 0;
  for (const std::string& line : lines) width = std::max(width, width_of(line));
  return width;
}

std::string verbatim(std::string_view lines, std::size_t most_lines) {
  std::string safe;
  for (std::size_t count = 0; const std::string_view line : text::lines_of(lines)) {
    if (++count > most_lines) return safe + "...\n";
    safe += text::escaped(text::replaced(text::shortened(line, kLongestLine), "\t", "    ")) + '\n';
  }
  return safe;
}

Lines wrapped(std::string_view text, int room) {
  Lines lines(1);
  for (int used = 0; !text.empty();) {
    const std::string_view word = text.substr(0, text.find(' ', unbroken_length(text, room)));
    text.remove_prefix(std::min(text.size(), word.size() + 1));
    const int width = width_of(word);
    if (used > 0 && used + 1 + width > room) {
      lines.emplace_back();
      used = 0;
    } else if (used > 0) {
      lines.back() += ' ';
      ++used;
    }
    lines.back() += word;
    used += width;
  }
  return lines;
}

std::string Screen::styled(Style style, std::string_view text) const {
  return has_colour ? text::format("\x1B[{}m{}\x1B[0m", static_cast<int>(style), text)
                    : std::string(text);
}

std::string Screen::beside(std::span<const Lines> blocks, int indent) const {
  std::vector<std::string> bands;
  while (!blocks.empty()) {
    std::size_t count = 1;
    for (int used = indent + width_of(blocks[0]); count < blocks.size(); ++count) {
      used += kBlockGap + width_of(blocks[count]);
      if (used > width) break;
    }
    bands.push_back(band_of(blocks.first(count), indent));
    blocks = blocks.subspan(count);
  }
  return text::joined(bands, "\n");
}

std::string Screen::side_by_side(const std::vector<Column>& columns, int indent) const {
  std::vector<Lines> blocks;
  for (const Column& column : columns) {
    const std::string safe = verbatim(column.lines, kTallestColumn);
    blocks.push_back({styled(Style::faint, column.title)});
    for (const std::string_view line : text::lines_of(safe)) blocks.back().emplace_back(line);
  }
  return beside(blocks, indent);
}

std::string Screen::paragraph(std::string_view text, int indent) const {
  const Lines lines = wrapped(text, std::max(prose_width() - indent, kNarrowestColumn));
  return text::joined(lines, '\n' + std::string(indent, ' ')) + '\n';
}

std::string Screen::indented(std::string_view text, int indent) const {
  return std::string(indent, ' ') + paragraph(text, indent);
}

std::string Screen::table(const Rows& rows, int indent) const {
  std::vector<int> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], width_of(row[i]));
  }
  std::string lines;
  for (const auto& row : rows) {
    int column = indent;
    lines.append(indent, ' ');
    for (std::size_t i = 0; i + 1 < row.size(); ++i) {
      lines += row[i] + std::string(widths[i] + kGutter - width_of(row[i]), ' ');
      column += widths[i] + kGutter;
    }
    lines += paragraph(row.back(), column);
  }
  return lines;
}

}  // namespace upsolve::render
