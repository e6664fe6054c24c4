// Parses what stands on one line of an input: values, arrays, strings, grids and fixed words.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "input/description/spec.hpp"

namespace upsolve::description {

// These throw InputError.
//
// Opens a repeat, and adds its node to `nodes`, after one for its length if the input
// does not have that. The caller gives the repeat its child, and closes it.
void open_counted(const Token& name, const std::optional<Count>& count,
                  const std::string& index_name, Declarations& declared, std::vector<Node>& nodes);

// The rest of the line, after the nodes that it already has. A grid is several lines.
Node take_line(Cursor& cursor, Declarations& declared, std::vector<Node> nodes = {});

}  // namespace upsolve::description
