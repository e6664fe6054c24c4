#include "code/edits/editor.hpp"

#include <algorithm>

namespace upsolve::code {
namespace {

// Higher for an operator that binds more tightly.
int strength_of(std::string_view mark) {
  if (mark == "**") return 3;
  if (is_one_of(mark, {"*", "/", "//", "%"})) return 2;
  return mark == "+" || mark == "-" ? 1 : 0;
}

bool is_atom(const Node& node) {
  return node.is({Kind::name, Kind::number, Kind::string, Kind::call, Kind::member, Kind::subscript,
                  Kind::brackets}) ||
         node.text.starts_with('[');
}

bool is_stream(const Node& node, std::string_view mark, std::string_view name) {
  const Node* first = &node;
  while (operator_of(*first) == mark) first = first->children.front();
  return first != &node && first->text.ends_with(name);
}

}  // namespace

Edit& Editor::replace(std::size_t start, std::size_t end, std::string text, int cost,
                      Mistake mistake) {
  return edits_.emplace_back(Edit{start, end, std::move(text), cost, mistake});
}

void Editor::wrap(const Node& node, std::string_view pattern, int cost, Mistake mistake) {
  const bool needs_brackets = text::contains_any(pattern, {"$.", "$["}) && !is_atom(node);
  const std::string inner =
      needs_brackets ? text::format("({})", node.text) : std::string(node.text);
  replace(node, text::replaced(pattern, "$", inner), cost, mistake);
}

void Editor::extend(const Node& value, std::string_view more, int cost, Mistake mistake) {
  const int own = strength_of(text::before(more, " "));
  const bool holds_together =
      is_atom(value) || (value.kind == Kind::binary && strength_of(operator_of(value)) >= own);
  std::string whole = holds_together ? text::format("{} {}", value.text, more)
                                     : text::format("({}) {}", value.text, more);
  const Node& parent = *value.parent;
  const int outer = parent.kind == Kind::binary ? strength_of(operator_of(parent)) : 0;
  if (outer > own || (outer == own && parent.children.front() != &value)) whole = "(" + whole + ")";
  replace(value, whole, cost, mistake);
}

void Editor::replace_all(const Changes& changes, int cost, Mistake mistake) {
  if (changes.empty()) return;
  const std::size_t start = changes.begin()->first->start;
  std::size_t end = start;
  std::string whole;
  for (const auto& [node, other] : changes) {
    whole += text_between(end, node->start) + other;
    end = node->end();
  }
  replace(start, end, whole, cost, mistake);
}

Edit& Editor::put_before(const Node& statement, const std::string& other, int cost,
                         Mistake mistake) {
  const std::string both =
      statement.parent->kind == Kind::block
          ? text::format("{}{}{}", other, gap_before(statement), statement.text)
          : text::format("{{ {} {} }}", other, statement.text);
  return replace(statement, both, cost, mistake);
}

Edit& Editor::put_after(const Node& statement, const std::string& other, int cost,
                        Mistake mistake) {
  const std::string both =
      statement.parent->kind == Kind::block
          ? text::format("{}{}{}", statement.text, gap_before(statement), other)
          : text::format("{{ {} {} }}", statement.text, other);
  return replace(statement, both, cost, mistake);
}

std::string Editor::statement(std::string_view words) const {
  return std::string(words) + (is(Syntax::python) ? "" : ";");
}

std::string Editor::gap_before(const Node& statement) const {
  const std::string_view before = std::string_view(source.text).substr(0, statement.start);
  const std::string_view indent = before.substr(before.rfind('\n') + 1);
  if (text::trimmed(indent).empty()) return text::format("\n{}", indent);
  return is(Syntax::python) ? "; " : " ";
}

std::string Editor::math(std::string_view function) const {
  if (is(Syntax::java) || is(Syntax::javascript)) return text::format("Math.{}", function);
  const bool needs_prefix =
      source.language_id == "cpp" && !text::contains(source.code, "namespace std");
  return text::format("{}{}", needs_prefix ? "std::" : "", function);
}

bool Editor::may_be_number(const Node& node) const {
  if (node.kind == Kind::name) {
    const Variable* const variable = variables.used_by(node);
    return variable != nullptr && variable->is_number();
  }
  if (node.kind == Kind::binary) return strength_of(operator_of(node)) > 0;
  if (node.kind == Kind::call) {
    return !is_output(node) &&
           !is_one_of(node.callee(),
                      {"input", "readline", "split", "map", "list", "range", "sorted", "str",
                       "join", "begin", "end", "make_pair", "strip", "rstrip"});
  }
  return node.is({Kind::subscript, Kind::member, Kind::brackets});
}

std::string_view operator_of(const Node& node) {
  const bool has_one = node.is({Kind::binary, Kind::assignment}) && node.children.size() >= 3;
  return has_one ? node.children[1]->text : "";
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, word) > 0;
}

bool is_comparison(const Node& node) {
  return is_one_of(operator_of(node), {"<", "<=", ">", ">=", "==", "!=", "===", "!=="});
}

bool is_output(const Node& node) {
  return is_one_of(node.callee(), {"print", "printf", "println", "puts", "log", "write"}) ||
         is_stream(node, "<<", "cout");
}

bool is_printed(const Node& node) {
  const Node& parent = *node.parent;
  if (parent.kind == Kind::arguments) {
    return is_output(*parent.parent) || parent.parent->callee() == "format";
  }
  return (is_output(parent) && node.field == "right") || parent.type == "interpolation" ||
         parent.type == "template_substitution";
}

bool is_written(const Node& node) {
  const Node& parent = *node.parent;
  return (parent.kind == Kind::assignment && node.field == "left") || parent.kind == Kind::update ||
         text::contains(parent.type, "pattern") ||
         (node.field == "left" && (parent.is_loop() || parent.type == "for_in_clause")) ||
         (parent.type == "pointer_expression" && parent.text.starts_with('&')) ||
         (node.field == "right" && is_stream(parent, ">>", "cin"));
}

const Node* body_of(const Node& node) {
  if (node.kind == Kind::branch) return node.child("consequence");
  return node.is_loop() ? node.child("body") : nullptr;
}

std::vector<const Node*> statements_in(const Node& body) {
  return body.kind == Kind::block ? body.named_children() : std::vector{&body};
}

}  // namespace upsolve::code
