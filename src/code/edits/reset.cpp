// What one turn of a loop leaves behind for the next.
#include "code/edits/editor.hpp"

namespace upsolve::code {
namespace {

// Somewhere in the function's callees too, if it is global.
bool is_changed_in(const Node& loop, const Variable& variable, const Editor& editor) {
  const bool is_global = editor.has_types() && variable.name->enclosing(Kind::function) == nullptr;
  return std::ranges::any_of((is_global ? editor.root : loop).all(), [&](const Node& node) {
    const Node* const base = node.parent != nullptr ? node.base() : nullptr;
    if (base == nullptr || base == variable.name || base->text != variable.name->text) return false;
    const bool has_method_called =
        node.kind == Kind::member ? node.field == "function" : node.field == "object";
    return is_written(node) || has_method_called;
  });
}

std::vector<std::string> resets_of(const Variable& variable, const Editor& editor) {
  const std::string_view name = variable.name->text;
  const std::string& type = variable.type_class;
  const Node* const value = variable.first_value();
  if (editor.is(Syntax::c) && type.ends_with("[]")) {
    if (type.starts_with("number") || type.starts_with("bool") || type.starts_with("char")) {
      return {text::format("memset({0}, 0, sizeof {0})", name),
              text::format("for (auto& item : {}) item = 0", name)};
    }
    return {text::format("for (auto& item : {}) item.clear()", name)};
  }
  if (value != nullptr && value->kind != Kind::arguments && !value->text.starts_with('{')) {
    const bool reads = text::contains_any(value->text, {"input", "read", "next", "System.in"});
    return reads ? std::vector<std::string>()
                 : std::vector{text::format("{} = {}", name, value->text)};
  }
  if (!editor.has_types()) return {};
  if (variable.is_number() || type.starts_with("bool")) {
    return {text::format("{} = {}", name, variable.is_number() ? "0" : "false")};
  }
  const bool lacks_clear = text::contains_any(type, {"queue", "stack"});
  return {lacks_clear ? text::format("{} = {{}}", name) : text::format("{}.clear()", name)};
}

}  // namespace

void reset_in_loop(const Node& node, Editor& editor) {
  const Node* const body = node.is_loop() ? body_of(node) : nullptr;
  if (body == nullptr || statements_in(*body).empty()) return;
  const Node& first = *statements_in(*body).front();
  const bool goes_through_cases = std::ranges::any_of(body->all(), is_output);
  for (const Variable* const variable : editor.variables.visible_at(node)) {
    if (variable->counts_a_loop() || !is_changed_in(node, *variable, editor)) continue;
    for (const std::string& reset : resets_of(*variable, editor)) {
      editor.put_before(first, editor.statement(reset), goes_through_cases ? 3 : 6,
                        goes_through_cases ? Mistake::state_kept : Mistake::unnamed);
    }
  }
}

}  // namespace upsolve::code
