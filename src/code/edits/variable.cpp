#include "algo/edit_distance.hpp"
#include "code/edits/editor.hpp"

namespace upsolve::code {
namespace {

// i and j, n and m, or dx and dy are easily mixed up.
bool are_alike(const Variable& one, const Variable& other) {
  return one.counts_a_loop() == other.counts_a_loop() &&
         (one.name->line == other.name->line || one.counts_a_loop() ||
          algo::edit_distance(one.name->text, other.name->text) == 1);
}

const Node& line_around(const Node& node) {
  const Node* whole = &node;
  while (whole->parent->parent != nullptr && !whole->is_statement() &&
         body_of(*whole->parent) == nullptr) {
    whole = whole->parent;
  }
  return *whole;
}

void swap_for_others(const Node& node, const Variable& used, Editor& editor) {
  Changes everywhere;
  for (const Node& one : line_around(node).all()) {
    if (one.kind == Kind::name && one.text == node.text) everywhere[&one];
  }
  // A part of a line is often copied from the part before it.
  const bool is_copy = everywhere.size() > 1 && everywhere.begin()->first != &node;
  for (const Variable* const other : editor.variables.visible_at(node)) {
    const bool is_of_its_class = other->type_class == used.type_class;
    if (other == &used || (!is_of_its_class && editor.has_types())) continue;
    const int likeness = (are_alike(used, *other) ? 3 : 5) - (is_copy ? 1 : 0);
    const int cost = is_of_its_class ? likeness : 8;
    editor.replace(node, std::string(other->name->text), cost);
    if (everywhere.size() < 2 || is_copy) continue;
    for (auto& [place, text] : everywhere) text = other->name->text;
    editor.replace_all(everywhere, cost + 1);
  }
}

// A number that is assigned or compared with should have been a variable, or a name is misspelt.
// Python finds that out only when it gets there.
void put_in_variable(const Node& node, Editor& editor) {
  const bool is_unknown = node.kind == Kind::name && editor.hints.line == node.line &&
                          is_one_of(editor.hints.crash, {"NameError", "ReferenceError"});
  const bool is_used = is_comparison(*node.parent) || operator_of(*node.parent) == "=";
  if (!is_unknown && (node.kind != Kind::number || !is_used)) return;
  for (const Variable* const other : editor.variables.visible_at(node)) {
    if (is_unknown || other->is_number()) {
      editor.replace(node, std::string(other->name->text), is_unknown ? 1 : 7);
    }
  }
}

// A list was printed for one of its items.
void print_part(const Node& list, Editor& editor) {
  for (const char* const pattern : {"*$", "$[-1]", "len($)", "sum($)", "max($)", "min($)"}) {
    editor.wrap(list, pattern, 4);
  }
  for (const Variable* const index : editor.variables.visible_at(list)) {
    if (index->is_number()) editor.wrap(list, text::format("$[{}]", index->name->text), 4);
  }
}

}  // namespace

void change_variable(const Node& node, Editor& editor) {
  const Variable* const used = editor.variables.used_by(node);
  if (used == nullptr) return put_in_variable(node, editor);
  swap_for_others(node, *used, editor);
  if (is_written(node)) return;
  if (used->is_number() &&
      (is_comparison(*node.parent) || node.field == "right" || node.field == "value")) {
    editor.replace(node, "0", 6);
    editor.replace(node, "1", 7);
  }
  if (used->type_class == "many" && is_printed(node) && editor.is(Syntax::python)) {
    print_part(node, editor);
  }
}

}  // namespace upsolve::code
