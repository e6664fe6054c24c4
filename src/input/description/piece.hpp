// An input as a tree with the shape of its description.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "input/description/description.hpp"

namespace upsolve::description {

// A group has a part for each child, and a repeat one for each turn. A choice has the place of the
// line that was chosen as its value, and that line as its part.
// NOLINTNEXTLINE(misc-no-recursion): a copy is as deep as the description.
struct Piece {
  Number value = 0;
  std::vector<Piece> parts{};
  // Where it starts in the text that it was read from.
  std::size_t offset = 0;
};

// What part `index` of a piece stands for.
inline const Node& child_for(const Node& node, const Piece& piece, std::size_t index) {
  if (node.kind == Node::Kind::repeat) return node.children.front();
  return node.children[node.kind == Node::Kind::choice ? piece.value : index];
}

// Calls `visit(variable, value)` in the order of the input.
template <class Visit>
// NOLINTNEXTLINE(misc-no-recursion): as deep as the description.
void for_each_value(const Node& node, const Piece& piece, const Visit& visit) {
  if (node.kind == Node::Kind::value) visit(node.id, piece.value);
  for (std::size_t i = 0; i < piece.parts.size(); ++i) {
    for_each_value(child_for(node, piece, i), piece.parts[i], visit);
  }
}

std::string text_of(const Description& description, const Node& node, const Piece& piece);
// Without the line of T, if the description has cases.
std::string case_text(const Description& description, const Piece& input);

}  // namespace upsolve::description
