#include "cli/table.hpp"

#include <algorithm>

#include "text/characters.hpp"

namespace upsolve::cli {
namespace {

constexpr int kPageWidth = 80;
constexpr int kNarrowestColumn = 24;
constexpr int kGutter = 2;

}  // namespace

std::string paragraph(std::string_view text, int indent) {
  const int room = std::max(kPageWidth - indent, kNarrowestColumn);
  std::string lines;
  for (int used = 0; !text.empty();) {
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(text.size(), word.size() + 1));
    const int width = text::display_width(word);
    if (used > 0 && used + 1 + width > room) {
      lines += '\n' + std::string(indent, ' ');
      used = 0;
    } else if (used > 0) {
      lines += ' ';
      ++used;
    }
    lines += word;
    used += width;
  }
  return lines + '\n';
}

std::string table(const Rows& rows, int indent) {
  std::vector<int> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], text::display_width(row[i]));
    }
  }
  std::string lines;
  for (const auto& row : rows) {
    int column = indent;
    lines.append(indent, ' ');
    for (std::size_t i = 0; i + 1 < row.size(); ++i) {
      lines += row[i] + std::string(widths[i] + kGutter - text::display_width(row[i]), ' ');
      column += widths[i] + kGutter;
    }
    lines += paragraph(row.back(), column);
  }
  return lines;
}

}  // namespace upsolve::cli
