#include <charconv>

#include "code/edits/editor.hpp"

namespace upsolve::code {
namespace {

std::optional<std::int64_t> whole_number_in(std::string_view word) {
  std::int64_t number = 0;
  const bool is_whole = std::from_chars(word.begin(), word.end(), number).ptr == word.end();
  return is_whole && number < INT64_MAX / 1000 ? std::optional(number) : std::nullopt;
}

// The 0 of `best = 0`, or of `[0] * n`.
bool is_start_value(const Node& node) {
  const Node& parent = *node.parent;
  return (parent.kind == Kind::declarator && node.field == "value") ||
         (operator_of(parent) == "=" && node.field == "right") ||
         (parent.type == "list" && parent.children.size() == 3);
}

void change_start_value(const Node& node, Editor& editor) {
  std::vector<std::string> extremes{"2147483647", "-2147483647", "1000000000", "-1000000000"};
  if (editor.is(Syntax::python)) extremes = {"10**18", "-10**18"};
  if (editor.is(Syntax::javascript)) extremes = {"Infinity", "-Infinity"};
  const Node* const declaration = node.enclosing(Kind::declaration);
  if (declaration != nullptr && text::contains_any(declaration->text_of("type"), {"long", "ll"})) {
    const char* const ending = editor.is(Syntax::java) ? "L" : "LL";
    extremes = {text::format("4000000000000000000{}", ending),
                text::format("-4000000000000000000{}", ending)};
  }
  for (const std::string& extreme : extremes) {
    editor.replace(node, extreme, 2, Mistake::start_value);
  }
}

void change_whole_number(const Node& node, std::int64_t number, Editor& editor) {
  const auto add = [&](std::int64_t other, int cost) {
    const bool needs_brackets =
        other < 0 && node.parent->kind == Kind::binary && !is_comparison(*node.parent);
    if (needs_brackets) return;
    editor.replace(node, std::to_string(other), cost);
    // The same number may be wrong all along its line.
    Changes changes;
    const Node* whole = &node;
    while (whole->parent->is({Kind::binary, Kind::brackets})) whole = whole->parent;
    for (const Node& one : whole->all()) {
      if (one.kind == Kind::number && one.text == node.text) changes[&one] = std::to_string(other);
    }
    if (changes.size() > 1) editor.replace_all(changes, cost + 1);
  };
  add(number + 1, 2);
  add(number - 1, 2);
  for (const std::int64_t other : {std::int64_t{0}, std::int64_t{1}, number + 2}) add(other, 4);
  if (number > 3) {
    for (const std::int64_t other : {10 * number, number / 10, 2 * number}) add(other, 4);
  }
  if (const std::optional<std::int64_t> offset = editor.hints.offset) {
    add(number + *offset, 2);
    add(number - *offset, 2);
  }
  if (number < 2) return;
  for (const std::string& constant : editor.hints.constants) editor.replace(node, constant, 5);
  for (const std::int64_t limit : editor.hints.limits) {
    if (number > 9 && limit >= number) add(limit + 1, 3);
  }
}

// Where being one off is usual; 0 if it is no such place.
int cost_of_shifting(const Node& node) {
  const Node& parent = *node.parent;
  if (parent.kind == Kind::arguments && parent.parent->callee() == "range") return 2;
  if (is_printed(node) || parent.kind == Kind::return_statement) return 3;
  const bool is_index =
      (parent.kind == Kind::subscript && parent.children.front() != &node) ||
      is_one_of(parent.type, {"slice", "subscript_argument_list", "dimensions_expr"});
  if (is_index || (is_comparison(parent) && node.field != "left")) return 3;
  if (parent.kind == Kind::arguments ||
      (parent.kind == Kind::declarator && node.field == "value") ||
      (parent.kind == Kind::assignment && node.field == "right")) {
    return 4;
  }
  return is_one_of(operator_of(parent), {"*", "/", "//", "%", "**"}) ? 4 : 0;
}

}  // namespace

void change_number(const Node& node, Editor& editor) {
  const bool is_signed =
      node.type.starts_with("unary_") && node.children.back()->kind == Kind::number;
  if ((node.kind == Kind::number || is_signed) && is_start_value(node)) {
    change_start_value(node, editor);
  }
  if (node.kind != Kind::number || node.parent->type == "array_declarator") return;
  if (const std::optional<std::int64_t> number = whole_number_in(node.text)) {
    change_whole_number(node, *number, editor);
    if (*number == 0 && !editor.has_types()) editor.wrap(node, "$.0", 5);
  } else if (text::contains(node.text, "e") && !editor.has_types()) {
    editor.replace(node, "1e18", 3, Mistake::start_value);
  }
}

void shift_value(const Node& node, Editor& editor) {
  const int cost = cost_of_shifting(node);
  if (cost == 0 || !editor.may_be_number(node) || is_written(node)) return;
  // n + 1 + 1 is better written as n + 2.
  if (node.kind == Kind::binary && node.children.back()->kind == Kind::number &&
      is_one_of(operator_of(node), {"+", "-"})) {
    return;
  }
  editor.extend(node, "+ 1", cost);
  editor.extend(node, "- 1", cost);
}

void wrap_value(const Node& node, Editor& editor) {
  const Node& parent = *node.parent;
  const bool is_assigned = operator_of(parent) == "=" && node.field == "right";
  const bool is_result = is_printed(node) || parent.kind == Kind::return_statement;
  if (!editor.may_be_number(node)) return;
  if (operator_of(node) == "-" || is_result) {
    editor.wrap(node, editor.math("abs") + "($)", operator_of(node) == "-" ? 2 : 4);
    editor.wrap(node, editor.math("max") + "($, 0)", 4);
  }
  if (is_result) editor.wrap(node, editor.math("max") + "($, 1)", 6);
  if (is_assigned) {
    for (const char* const function : {"max", "min"}) {
      editor.replace(
          node,
          text::format("{}({}, {})", editor.math(function), parent.text_of("left"), node.text), 3);
    }
  }
  // In a dict, the key may not be there yet.
  if (const Node* const left = parent.child("left");
      is_assigned && editor.is(Syntax::python) && left->kind == Kind::subscript) {
    for (const char* const function : {"max", "min"}) {
      editor.wrap(node,
                  text::format("{}($, {}.get({}, $))", function, left->text_of("value"),
                               left->text_of("subscript")),
                  4);
    }
  }
  const std::optional<std::int64_t> modulus = editor.hints.modulus;
  if (modulus && (is_result || (is_assigned && node.kind == Kind::binary))) {
    editor.extend(node, text::format("% {}", *modulus), is_result ? 1 : 2,
                  Mistake::missing_modulus);
  }
  if (is_result && editor.is(Syntax::python)) {
    editor.wrap(node, "int($)", 3, Mistake::float_for_integer);
  }
  if (is_result && editor.is(Syntax::c) && editor.hints.has_large_numbers &&
      node.kind == Kind::call) {
    editor.wrap(node, "(long long)$", 3, Mistake::float_for_integer);
  }
}

}  // namespace upsolve::code
