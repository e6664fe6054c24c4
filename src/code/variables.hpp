// The variables that a source declares, and where each can be used.
#pragma once

#include <string>

#include "language/syntax_tree.hpp"

namespace upsolve::code {

using language::Node;
using language::Syntax;
using Kind = Node::Kind;

struct Variable {
  // Where it is declared, or in Python first assigned.
  const Node* name;
  const Node* scope;
  // Null in a language that has none.
  const Node* type = nullptr;
  // Two of one class can stand for each other: "number", "number[][]", "vector<int>", or in a
  // language without types "many".
  std::string type_class = "number";
  bool is_function = false;

  [[nodiscard]] bool is_number() const { return type_class == "number" && !is_function; }
  [[nodiscard]] bool counts_a_loop() const;
  // What it is declared with; null if nothing.
  [[nodiscard]] const Node* first_value() const;
};

class Variables {
 public:
  Variables(const Node& root, Syntax syntax);

  [[nodiscard]] const std::vector<Variable>& all() const { return all_; }
  // One of each name, and no function.
  [[nodiscard]] std::vector<const Variable*> visible_at(const Node& place) const;
  // Null unless the node is a use of one, rather than its declaration or a member's name.
  [[nodiscard]] const Variable* used_by(const Node& node) const;

 private:
  std::vector<Variable> all_;
  bool has_declarations_;
};

}  // namespace upsolve::code
