#include "input/description/piece.hpp"

#include <utility>

namespace upsolve::description {
namespace {

// NOLINTBEGIN(misc-no-recursion): as deep as the description.
class Printer {
 public:
  explicit Printer(const Description& description) : description_(description) {}

  void print(const Node& node, const Piece& piece) {
    const bool is_word = node.kind == Node::Kind::repeat && description_.repeats[node.id].is_word;
    if (node.kind == Node::Kind::text) add(node.text);
    if (node.kind == Node::Kind::value) {
      const Variable& variable = description_.variables[node.id];
      if (variable.role != Variable::Role::length) add(variable.spelling_of(piece.value));
    }
    for (std::size_t i = 0; i < piece.parts.size(); ++i) {
      if (is_word && i > 0) needs_space_ = false;
      print(child_for(node, piece, i), piece.parts[i]);
    }
    if (node.kind != Node::Kind::line) return;
    text += '\n';
    needs_space_ = false;
  }

  std::string text;

 private:
  void add(const std::string& word) {
    if (std::exchange(needs_space_, true)) text += ' ';
    text += word;
  }

  const Description& description_;
  bool needs_space_ = false;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

std::string text_of(const Description& description, const Node& node, const Piece& piece) {
  Printer printer(description);
  printer.print(node, piece);
  return std::move(printer.text);
}

std::string case_text(const Description& description, const Piece& input) {
  return description.has_case_count
             ? text_of(description, description.root.children.back(), input.parts.back())
             : text_of(description, description.root, input);
}

}  // namespace upsolve::description
