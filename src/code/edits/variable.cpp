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

}  // namespace

void change_variable(const Node& node, Editor& editor) {
  const bool is_number = node.kind == Kind::number && is_comparison(*node.parent);
  const Variable* const used = editor.variables.used_by(node);
  // Python only finds out when it gets there that a name is misspelt.
  const bool is_unknown = used == nullptr && node.kind == Kind::name &&
                          editor.hints.line == node.line &&
                          is_one_of(editor.hints.crash, {"NameError", "ReferenceError"});
  if (used == nullptr && !is_number && !is_unknown) return;
  Changes everywhere;
  for (const Node& one : line_around(node).all()) {
    if (one.kind == Kind::name && one.text == node.text) everywhere[&one];
  }
  for (const Variable* const other : editor.variables.visible_at(node)) {
    if (other == used) continue;
    const std::string name(other->name->text);
    if (used == nullptr) {
      if (is_unknown || other->is_number()) editor.replace(node, name, is_unknown ? 1 : 7);
      continue;
    }
    if (other->type_class != used->type_class && editor.has_types()) continue;
    // A part of a line is often copied from the part before it.
    const bool is_copy = everywhere.size() > 1 && everywhere.begin()->first != &node;
    const int likeness = (are_alike(*used, *other) ? 3 : 5) - (is_copy ? 1 : 0);
    const int cost = other->type_class == used->type_class ? likeness : 8;
    editor.replace(node, name, cost);
    if (everywhere.size() < 2 || everywhere.begin()->first != &node) continue;
    for (auto& [place, text] : everywhere) text = name;
    editor.replace_all(everywhere, cost + 1);
  }
  if (used == nullptr || is_written(node)) return;
  if (used->is_number() &&
      (is_comparison(*node.parent) || node.field == "right" || node.field == "value")) {
    editor.replace(node, "0", 6);
    editor.replace(node, "1", 7);
  }
  // The list was printed for one of its items.
  if (used->type_class == "many" && is_printed(node) && editor.is(Syntax::python)) {
    for (const char* const pattern : {"*$", "$[-1]", "len($)", "sum($)", "max($)", "min($)"}) {
      editor.wrap(node, pattern, 4);
    }
    for (const Variable* const index : editor.variables.visible_at(node)) {
      if (index->is_number()) editor.wrap(node, text::format("$[{}]", index->name->text), 4);
    }
  }
}

}  // namespace upsolve::code
