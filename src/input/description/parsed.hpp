// An input that a description has read, as a tree of named values, and edits of it.
#pragma once

#include "input/description/piece.hpp"
#include "input/tree/tree.hpp"

namespace upsolve::description {

// A variable is a field.
tree::Tree tree_of(const Description& description, const Piece& input);

// The legal input that is nearest to an edit of the input's tree, if one is readily found.
std::optional<Piece> mended(const Description& description, const Piece& input,
                            const tree::Edit& edit);

}  // namespace upsolve::description
