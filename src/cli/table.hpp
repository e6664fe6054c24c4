// Lays out text for a terminal, where Hangul is twice as wide.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace upsolve::cli {

using Rows = std::vector<std::vector<std::string>>;

// Aligned columns. The last one wraps.
std::string table(const Rows& rows, int indent);

// Wrapped lines, for a cursor that already stands at `indent`.
std::string paragraph(std::string_view text, int indent = 0);

}  // namespace upsolve::cli
