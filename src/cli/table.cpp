#include "cli/table.hpp"

#include <algorithm>
#include <utility>

#include "cli/terminal.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::cli {
namespace {

constexpr int kPageWidth = 80;
constexpr int kNarrowestColumn = 24;
constexpr int kGutter = 2;
constexpr std::size_t kLongestLine = 400;
constexpr std::size_t kTallestColumn = 40;

struct Block {
  std::vector<std::string> lines;
  int width = 0;
};

Block block_of(const Column& column) {
  const std::string safe = verbatim(column.lines, kTallestColumn);
  Block block{{column.title}};
  for (const std::string_view line : text::lines_of(safe)) block.lines.emplace_back(line);
  for (const std::string& line : block.lines) {
    block.width = std::max(block.width, text::display_width(line));
  }
  return block;
}

std::string row_of(const std::vector<Block>& blocks, std::size_t row, int indent) {
  std::string line;
  int owed = indent;
  for (const Block& block : blocks) {
    const std::string cell = row < block.lines.size() ? block.lines[row] : "";
    if (!cell.empty()) {
      line.append(std::exchange(owed, 0), ' ').append(row == 0 ? styled(Style::faint, cell) : cell);
    }
    owed += block.width - text::display_width(cell) + 2 * kGutter;
  }
  return line + '\n';
}

}  // namespace

std::string verbatim(std::string_view lines, std::size_t most_lines) {
  std::string safe;
  for (std::size_t count = 0; const std::string_view line : text::lines_of(lines)) {
    if (++count > most_lines) return safe + "...\n";
    safe += text::escaped(text::replaced(text::shortened(line, kLongestLine), "\t", "    ")) + '\n';
  }
  return safe;
}

std::string side_by_side(const std::vector<Column>& columns, int indent) {
  std::string lines;
  for (auto column = columns.begin(); column != columns.end();) {
    std::vector<Block> blocks;
    std::size_t height = 0;
    for (int used = indent; column != columns.end(); ++column) {
      Block block = block_of(*column);
      if (!blocks.empty() && used + block.width > kPageWidth) break;
      used += block.width + 2 * kGutter;
      height = std::max(height, block.lines.size());
      blocks.push_back(std::move(block));
    }
    for (std::size_t row = 0; row < height; ++row) lines += row_of(blocks, row, indent);
  }
  return lines;
}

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

std::string indented(std::string_view text, int indent) {
  return std::string(indent, ' ') + paragraph(text, indent);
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
