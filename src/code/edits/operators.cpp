#include "code/edits/editor.hpp"

namespace upsolve::code {
namespace {

struct OtherOperators {
  std::string_view mark;
  // The first is the likeliest.
  std::string_view others;
  int cost;
};

constexpr auto kOtherOperators = std::to_array<OtherOperators>({
    {"<", "<= > != >= ==", 1},
    {"<=", "< >= == >", 1},
    {">", ">= < != <= ==", 1},
    {">=", "> <= == <", 1},
    {"==", "!= >= <=", 2},
    {"!=", "== < >", 2},
    {"===", "!== == >= <=", 2},
    {"!==", "=== != < >", 2},
    {"+", "- *", 3},
    {"-", "+", 3},
    {"*", "+ /", 4},
    {"/", "% *", 4},
    {"//", "% / *", 4},
    {"%", "/ //", 4},
    {"&&", "||", 4},
    {"||", "&&", 4},
    {"and", "or", 4},
    {"or", "and", 4},
    {"&", "| ^", 4},
    {"|", "& ^", 4},
    {"^", "** |", 4},
    {"=", "+= ==", 3},
    {"+=", "= -= *=", 3},
    {"-=", "+= =", 3},
    {"*=", "+= =", 4},
    {"/=", "%= *=", 4},
    {"%=", "/= //=", 4},
    {"//=", "%= /=", 4},
    {"++", "--", 4},
    {"--", "++", 4},
    {"is", "==", 2},
    {"in", "==", 5},
});

// i + 3 >= n || j + 3 >= m has its mistake twice.
void change_alike(const Node& mark, std::string_view other, int cost, Editor& editor) {
  const Node* whole = mark.parent;
  while (whole->parent->is({Kind::binary, Kind::brackets})) whole = whole->parent;
  Changes changes;
  for (const Node& one : whole->all()) {
    if (one.type == mark.type && one.parent->kind == Kind::binary) changes[&one] = other;
  }
  if (changes.size() > 1 && changes.begin()->first == &mark) editor.replace_all(changes, cost);
}

void change_mark(const Node& mark, Editor& editor) {
  const auto* const row = std::ranges::find(kOtherOperators, mark.text, &OtherOperators::mark);
  if (row == kOtherOperators.end()) return;
  const bool is_python = editor.is(Syntax::python);
  for (int cost = row->cost; const std::string_view other : text::words_of(row->others)) {
    const bool is_pythons = other.starts_with("//") || other == "**";
    const bool is_idle = other == "==" && mark.parent->parent->kind == Kind::plain_statement;
    if ((is_pythons && !is_python) || is_idle) continue;
    editor.replace(mark, std::string(other), cost);
    change_alike(mark, other, cost + 1, editor);
    cost = row->cost + 2;
  }
}

void change_arithmetic(const Node& node, Editor& editor) {
  const std::string_view mark = operator_of(node);
  const Node& left = *node.children.front();
  const Node& right = *node.children.back();
  if (editor.is(Syntax::python) && (mark == "/" || mark == "/=")) {
    editor.replace(*node.children[1], text::format("/{}", mark), 1, Mistake::float_for_integer);
  }
  if (mark == "/" && editor.is(Syntax::javascript)) {
    editor.wrap(node, "Math.floor($)", 2, Mistake::float_for_integer);
  }
  if (mark == "/" && editor.has_types()) editor.wrap(left, "(double)$", 4);
  if (mark == "//" || (mark == "/" && editor.has_types())) {
    editor.replace(node, text::format("({0} + {1} - 1) {2} {1}", left.text, right.text, mark), 4);
  }
  if (mark == "%" && !editor.is(Syntax::python)) {
    editor.replace(node, text::format("({0} + {1}) % {1}", node.text, right.text), 3,
                   Mistake::negative_remainder);
  }
  if (is_one_of(mark, {"*", "+", "<<"}) && editor.has_types() && editor.hints.has_large_numbers &&
      left.kind != Kind::binary && !is_output(node)) {
    editor.wrap(left, editor.is(Syntax::c) ? "(long long)$" : "(long) $", 2, Mistake::overflow);
  }
  if ((mark == "==" || mark == "!=") && editor.is(Syntax::java) && right.kind != Kind::number) {
    editor.replace(node,
                   text::format("{}{}.equals({})", mark == "!=" ? "!" : "", left.text, right.text),
                   2, Mistake::identity_compared);
  }
}

}  // namespace

void change_operator(const Node& node, Editor& editor) {
  if (node.kind == Kind::boolean) {
    const bool is_true = node.type == "true";
    const std::array others{"true", "false", "True", "False"};
    editor.replace(node, others[(editor.is(Syntax::python) ? 2 : 0) + (is_true ? 1 : 0)], 4);
  }
  const bool is_unary = node.type.starts_with("unary_") || node.type == "not_operator";
  if (is_unary) editor.replace(node, std::string(node.children.back()->text), 4);
  if (!node.is({Kind::binary, Kind::assignment, Kind::update})) return;
  for (const Node* const mark : node.children) {
    if (!mark->is_named) change_mark(*mark, editor);
  }
  const std::string_view mark = operator_of(node);
  if (node.children.size() != 3) return;
  change_arithmetic(node, editor);
  if (node.kind != Kind::binary || is_comparison(node) || mark == "<<" || mark == ">>") return;
  // n - 1 becomes n, and a && b either one.
  const bool is_by_one = node.children.back()->text == "1" && (mark == "+" || mark == "-");
  editor.replace(node, std::string(node.children.front()->text), is_by_one ? 1 : 4);
  editor.replace(node, std::string(node.children.back()->text), 5);
  // a + b * c may have been meant as (a + b) * c.
  const Node& right = *node.children.back();
  const Node& left = *node.children.front();
  if (right.kind == Kind::binary) {
    const std::size_t end = right.children.front()->end();
    editor.replace(node.start, end, "(" + editor.text_between(node.start, end) + ")", 4);
  }
  if (left.kind == Kind::binary) {
    const std::size_t start = left.children.back()->start;
    editor.replace(start, node.end(), "(" + editor.text_between(start, node.end()) + ")", 4);
  }
}

void swap_operands(const Node& node, Editor& editor) {
  const auto swap = [&](const Node& one, const Node& other, int cost) {
    editor.replace_all({{&one, std::string(other.text)}, {&other, std::string(one.text)}}, cost);
  };
  if (is_one_of(operator_of(node), {"-", "/", "//", "%"}) ||
      (operator_of(node) == "+" && !editor.is(Syntax::c))) {
    swap(*node.children.front(), *node.children.back(), 4);
  }
  const bool is_list = node.kind == Kind::arguments || text::contains(node.type, "pattern") ||
                       is_one_of(node.type, {"tuple", "expression_list"});
  const std::vector<const Node*> parts = node.named_children();
  for (std::size_t at = 1; is_list && at < parts.size(); ++at) {
    if (parts[at - 1]->kind != Kind::string) swap(*parts[at - 1], *parts[at], 3);
  }
  // cin >> n >> m, and a[i][j].
  if (parts.size() != 2 || parts[0]->type != node.type) return;
  if (node.kind == Kind::subscript ||
      (operator_of(node) == ">>" && operator_of(*parts[0]) == ">>")) {
    swap(*parts[0]->named_children().back(), *parts[1], 3);
  }
}

}  // namespace upsolve::code
