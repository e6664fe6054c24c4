// Layout for standard output.
#pragma once

#include "cli/terminal.hpp"

namespace upsolve::cli {

using render::Column;
using render::Rows;
using render::verbatim;

inline std::string table(const Rows& rows, int indent) { return screen().table(rows, indent); }

inline std::string side_by_side(const std::vector<Column>& columns, int indent) {
  return screen().side_by_side(columns, indent);
}

inline std::string indented(std::string_view text, int indent) {
  return screen().indented(text, indent);
}

inline std::string paragraph(std::string_view text, int indent = 0) {
  return screen().paragraph(text, indent);
}

}  // namespace upsolve::cli
