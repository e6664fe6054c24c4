// Lays out text for a terminal, where Hangul is twice as wide.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace upsolve::cli {

using Rows = std::vector<std::vector<std::string>>;

// Aligned columns. The last one wraps.
std::string table(const Rows& rows, int indent);

struct Column {
  std::string title;
  // A program's or a user's own text, which is escaped and never wrapped.
  std::string_view lines;
};

// One under another, if they do not fit.
std::string side_by_side(const std::vector<Column>& columns, int indent);

// Escaped but for its tabs and line ends, and cut off after `most_lines`.
std::string verbatim(std::string_view lines, std::size_t most_lines);

// Wrapped lines, all of them indented.
std::string indented(std::string_view text, int indent);

// Wrapped lines, for a cursor that already stands at `indent`.
std::string paragraph(std::string_view text, int indent = 0);

}  // namespace upsolve::cli
