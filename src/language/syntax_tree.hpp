// A source as tree-sitter parses it, with one set of words for C, C++, Python, Java and JavaScript.
#pragma once

#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include "language/syntax.hpp"

namespace upsolve::language {

struct Node {
  enum class Kind {
    other,
    name,
    number,
    string,
    boolean,
    // Its children are the left side, the operator and the right side.
    binary,
    assignment,
    // i++
    update,
    call,
    arguments,
    // a.b
    member,
    subscript,
    brackets,
    block,
    // An expression with its semicolon.
    plain_statement,
    // break and continue.
    jump,
    return_statement,
    declaration,
    // The `x = 1` of a declaration.
    declarator,
    // if and elif.
    branch,
    while_loop,
    counting_loop,
    each_loop,
    function,
  };

  Kind kind = Kind::other;
  // In its grammar's words: what it is, and what it is to its parent.
  std::string_view type{};
  std::string_view field{};
  std::string_view text{};
  std::size_t start = 0;
  int line = 1;
  // Otherwise it is a keyword or a mark.
  bool is_named = false;
  const Node* parent = nullptr;
  // Without comments.
  std::vector<const Node*> children{};
  std::size_t descendants = 0;

  [[nodiscard]] std::size_t end() const { return start + text.size(); }
  [[nodiscard]] bool holds(const Node& other) const {
    return this <= &other && &other <= this + descendants;
  }
  [[nodiscard]] bool is(std::initializer_list<Kind> kinds) const;
  [[nodiscard]] bool is_loop() const {
    return is({Kind::while_loop, Kind::counting_loop, Kind::each_loop});
  }
  // It stands in a block, or is all of a body.
  [[nodiscard]] bool is_statement() const;
  // This, and all that is inside it, in the order of the text.
  [[nodiscard]] std::span<const Node> all() const { return {this, descendants + 1}; }
  [[nodiscard]] std::vector<const Node*> named_children() const;
  // These give null if there is none.
  [[nodiscard]] const Node* child(std::string_view its_field) const;
  [[nodiscard]] const Node* enclosing(Kind its_kind) const;
  // Empty if there is no such child.
  [[nodiscard]] std::string_view text_of(std::string_view its_field) const;
  // The `sort` of the calls `sort(a)`, `a.sort()` and `std::sort(a)`; empty if it is no call.
  [[nodiscard]] std::string_view callee() const;
  [[nodiscard]] std::vector<const Node*> arguments() const;
  // The `a` of `a`, `a[i][j]`, `&a` and `a.b`; null if it starts with no name.
  [[nodiscard]] const Node* base() const;
};

class SyntaxTree {
 public:
  static constexpr std::size_t kLargestSource = 64 << 10;

  // It refers to `source`. It has only a root for another language, or for a larger source.
  SyntaxTree(std::string_view source, Syntax syntax);
  SyntaxTree(const SyntaxTree&) = delete;
  SyntaxTree& operator=(const SyntaxTree&) = delete;

  [[nodiscard]] const Node& root() const { return nodes_.front(); }
  // The grammar took all of it.
  [[nodiscard]] bool is_clean() const { return is_clean_; }

 private:
  std::vector<Node> nodes_;
  bool is_clean_ = false;
};

}  // namespace upsolve::language
