// What proposes edits. Each proposer is given every node of a source, and edit.cpp lists them.
#pragma once

#include <map>

#include "code/edit.hpp"
#include "code/variables.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::code {

// New texts for nodes, none of which holds another.
using Changes = std::map<const Node*, std::string>;

class Editor {
 public:
  Editor(const language::SourceFile& its_source, const Node& its_root, const Hints& its_hints)
      : source(its_source),
        root(its_root),
        hints(its_hints),
        variables(its_root, its_source.syntax) {}

  Edit& replace(std::size_t start, std::size_t end, std::string text, int cost,
                Mistake mistake = {});
  Edit& replace(const Node& node, std::string text, int cost, Mistake mistake = {}) {
    return replace(node.start, node.end(), std::move(text), cost, mistake);
  }
  // In `pattern`, $ stands for the node's text, which gets brackets if that follows a dot.
  void wrap(const Node& node, std::string_view pattern, int cost, Mistake mistake = {});
  // Adds an operator and its right side, with any brackets that this takes.
  void extend(const Node& value, std::string_view more, int cost, Mistake mistake = {});
  void replace_all(const Changes& changes, int cost, Mistake mistake = {});
  // The statement `other` gets a line of its own where `statement` has one.
  Edit& put_before(const Node& statement, const std::string& other, int cost, Mistake mistake = {});
  Edit& put_after(const Node& statement, const std::string& other, int cost, Mistake mistake = {});

  [[nodiscard]] bool is(Syntax syntax) const { return source.syntax == syntax; }
  [[nodiscard]] bool has_types() const { return is(Syntax::c) || is(Syntax::java); }
  // With a semicolon if the language needs one.
  [[nodiscard]] std::string statement(std::string_view words) const;
  // A line break with the statement's indentation; or else what parts two statements on one line.
  [[nodiscard]] std::string gap_before(const Node& statement) const;
  [[nodiscard]] std::string text_between(std::size_t start, std::size_t end) const {
    return source.text.substr(start, end - start);
  }
  // `max` in this language.
  [[nodiscard]] std::string math(std::string_view function) const;
  // As far as its form and its type tell.
  [[nodiscard]] bool may_be_number(const Node& node) const;

  std::vector<Edit> edits() && { return std::move(edits_); }

  const language::SourceFile& source;
  const Node& root;
  const Hints& hints;
  const Variables variables;

 private:
  std::vector<Edit> edits_;
};

// Of a binary expression or an assignment; empty for anything else.
std::string_view operator_of(const Node& node);
bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words);
bool is_comparison(const Node& node);
// A call that prints, or a whole chain of << from cout.
bool is_output(const Node& node);
// It is one of the things that such a call or chain is given, or stands in an f-string.
bool is_printed(const Node& node);
// It is assigned, counted up or read into.
bool is_written(const Node& node);
// Of a branch or a loop. Null if it has none.
const Node* body_of(const Node& node);
// Those of a block, or else the node itself.
std::vector<const Node*> statements_in(const Node& body);

// In operators.cpp.
void change_operator(const Node& node, Editor& editor);
void swap_operands(const Node& node, Editor& editor);
// In values.cpp.
void change_number(const Node& node, Editor& editor);
void shift_value(const Node& node, Editor& editor);
void wrap_value(const Node& node, Editor& editor);
// In statements.cpp.
void drop_statement(const Node& node, Editor& editor);
void move_statement(const Node& node, Editor& editor);
void add_statement(const Node& node, Editor& editor);
void change_branch(const Node& node, Editor& editor);
// In declarations.cpp.
void widen_types(const Node& node, Editor& editor);
void lengthen_array(const Node& node, Editor& editor);
void complete_function(const Node& node, Editor& editor);
// Each in a file of its own.
void change_variable(const Node& node, Editor& editor);
void change_call(const Node& node, Editor& editor);
void mend_script(const Node& node, Editor& editor);
void change_string(const Node& node, Editor& editor);
void reset_in_loop(const Node& node, Editor& editor);

}  // namespace upsolve::code
