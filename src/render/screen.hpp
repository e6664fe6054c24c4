// Lays out text for a terminal, where Hangul is twice as wide.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace upsolve::render {

// The values are ECMA-48's.
enum class Style { strong = 1, faint = 2, bad = 31, good = 32, wary = 33, cool = 36 };

using Rows = std::vector<std::vector<std::string>>;
// Ready to print, without their line ends.
using Lines = std::vector<std::string>;

struct Column {
  std::string title;
  // A program's or a user's own text, which is escaped and never wrapped.
  std::string_view lines;
};

// In terminal columns, of which a style takes none.
int width_of(std::string_view line);
int width_of(const Lines& lines);

// Escaped but for its tabs and line ends, and cut off after `most_lines`.
std::string verbatim(std::string_view lines, std::size_t most_lines);

Lines wrapped(std::string_view text, int room);

struct Screen {
  static constexpr int kUsualWidth = 80;

  int width = kUsualWidth;
  bool has_colour = false;

  // Longer lines of prose are hard to read.
  [[nodiscard]] int prose_width() const { return std::min(width, kUsualWidth); }

  [[nodiscard]] std::string styled(Style style, std::string_view text) const;

  // Aligned columns. The last one wraps.
  [[nodiscard]] std::string table(const Rows& rows, int indent) const;

  // These two go on underneath with what does not fit.
  [[nodiscard]] std::string side_by_side(const std::vector<Column>& columns, int indent) const;
  [[nodiscard]] std::string beside(std::span<const Lines> blocks, int indent) const;

  // Wrapped lines, all of them indented.
  [[nodiscard]] std::string indented(std::string_view text, int indent) const;
  // Wrapped lines, for a cursor that already stands at `indent`.
  [[nodiscard]] std::string paragraph(std::string_view text, int indent = 0) const;
};

// Between blocks that stand side by side.
inline constexpr int kBlockGap = 4;

}  // namespace upsolve::render
