#include <climits>

#include "code/edits/editor.hpp"

namespace upsolve::code {
namespace {

bool is_simple(const Node& node) {
  return node.is({Kind::plain_statement, Kind::jump, Kind::return_statement}) &&
         node.is_statement();
}

bool prints(const Node& statement) {
  return statement.kind == Kind::plain_statement && is_output(*statement.children.front());
}

// In its block; null if there is none.
const Node* next_of(const Node& statement) {
  if (statement.parent->kind != Kind::block) return nullptr;
  const std::vector<const Node*> all = statement.parent->named_children();
  const auto next = std::ranges::find(all, &statement) + 1;
  return next < all.end() ? *next : nullptr;
}

bool is_in_loop(const Node& node) {
  const Node* above = node.parent;
  while (above != nullptr && !above->is_loop() && above->kind != Kind::function) {
    above = above->parent;
  }
  return above != nullptr && above->is_loop();
}

// The first or the last statement of a body goes before or after the whole.
void move_out(const Node& whole, const std::vector<const Node*>& inside, Editor& editor) {
  if (inside.size() < 2) return;
  const std::string gap = editor.gap_before(whole);
  if (const Node& last = *inside.back(); is_simple(last)) {
    editor.replace(whole,
                   editor.text_between(whole.start, inside[inside.size() - 2]->end()) +
                       editor.text_between(last.end(), whole.end()) + gap + std::string(last.text),
                   3);
  }
  if (const Node& first = *inside.front(); is_simple(first)) {
    editor.replace(whole,
                   std::string(first.text) + gap + editor.text_between(whole.start, first.start) +
                       editor.text_between(inside[1]->start, whole.end()),
                   4);
  }
}

// The statement after a branch or a loop goes to the end of its body, or the one before to its
// start.
void move_in(const Node& first, const Node& second, Editor& editor) {
  const bool goes_back = is_simple(second) && body_of(first) != nullptr;
  const Node* const body = goes_back ? body_of(first) : body_of(second);
  if (body == nullptr || body->kind != Kind::block || statements_in(*body).empty()) return;
  if (goes_back) {
    const Node& last = *statements_in(*body).back();
    editor.replace(last.end(), second.end(),
                   editor.gap_before(last) + std::string(second.text) +
                       editor.text_between(last.end(), first.end()),
                   4);
  } else if (is_simple(first) || first.kind == Kind::declaration) {
    const Node& top = *statements_in(*body).front();
    editor.replace(first.start, top.start,
                   editor.text_between(second.start, top.start) + std::string(first.text) +
                       editor.gap_before(top),
                   3);
  }
}

// `if (hour >= 24) hour = 0` should have taken the remainder.
void wrap_round(const Node& branch, Editor& editor) {
  for (const Node& test : branch.child("condition")->all()) {
    const std::optional<int> bound =
        is_comparison(test) ? text::leading_number(test.children[2]->text) : std::nullopt;
    if (!bound || *bound == INT_MAX || body_of(branch) == nullptr) continue;
    for (const Node& change : body_of(branch)->all()) {
      if (change.kind != Kind::assignment || change.text_of("left") != test.children[0]->text) {
        continue;
      }
      editor.replace(change,
                     text::format("{} %= {}", change.text_of("left"),
                                  *bound + (operator_of(test) == ">" ? 1 : 0)),
                     3);
    }
  }
}

}  // namespace

void drop_statement(const Node& node, Editor& editor) {
  if (!is_simple(node) && (node.kind != Kind::branch || !node.is_statement())) return;
  // Java would refuse a method without it.
  if (editor.is(Syntax::java) && text::contains(node.text, "return")) return;
  const bool is_all = node.parent->kind != Kind::block ||
                      (editor.is(Syntax::python) && node.parent->named_children().size() == 1);
  const std::string nothing = editor.is(Syntax::python) ? "pass" : ";";
  Mistake mistake = prints(node) ? Mistake::extra_output : Mistake::unnamed;
  if (is_simple(node) && text::contains(node.text, "sync_with_stdio")) {
    mistake = Mistake::unsynced_streams;
  }
  if (node.text.ends_with("stdin.readline")) mistake = Mistake::kept_newline;
  const int cost = is_simple(node) ? 3 : 5;
  editor.replace(node, is_all ? nothing : "", mistake != Mistake::unnamed ? 2 : cost, mistake);
}

void move_statement(const Node& node, Editor& editor) {
  if (!node.is_statement() || node.parent->kind != Kind::block || node.kind == Kind::function) {
    return;
  }
  if (const Node* const body = body_of(node)) move_out(node, statements_in(*body), editor);
  const Node* const next = next_of(node);
  if (next == nullptr || next->kind == Kind::function) return;
  move_in(node, *next, editor);
  if (node.kind != Kind::declaration && next->kind != Kind::declaration) {
    editor.replace_all({{&node, std::string(next->text)}, {next, std::string(node.text)}}, 4);
  }
}

void add_statement(const Node& node, Editor& editor) {
  if (node.kind == Kind::jump) {
    editor.replace(node, editor.statement(node.text.starts_with("break") ? "continue" : "break"),
                   3);
  }
  if (node.kind != Kind::plain_statement || !node.is_statement()) return;
  const Node& value = *node.children.front();
  // It was worked out, and never printed.
  if (editor.is(Syntax::python) && value.is({Kind::call, Kind::binary, Kind::name}) &&
      !is_output(value) && node.parent == &editor.root) {
    editor.wrap(value, "print($)", 4);
  }
  if (next_of(node) != nullptr) return;
  if (is_in_loop(node)) {
    editor.put_after(node, editor.statement("break"), 3);
    editor.put_after(node, editor.statement("continue"), 4);
  }
  if (prints(node) && editor.is(Syntax::python)) editor.put_after(node, "exit()", 4);
  if (const Node* const function = node.enclosing(Kind::function)) {
    const bool is_main =
        editor.is(Syntax::c) && function->text_of("declarator").starts_with("main");
    const bool has_result = editor.has_types() && function->text_of("type") != "void";
    if (is_main ? prints(node) : !has_result) {
      editor.put_after(node, editor.statement(is_main ? "return 0" : "return"), 4);
    }
  }
}

void change_branch(const Node& node, Editor& editor) {
  const bool is_python = editor.is(Syntax::python);
  const Node* const condition = node.child("condition");
  if (node.kind != Kind::branch || condition == nullptr) return;
  const Node& keyword = *node.children.front();
  wrap_round(node, editor);
  if (keyword.text == "elif") editor.replace(keyword, "if", 3);
  if (!is_comparison(*condition)) editor.wrap(*condition, is_python ? "not $" : "(!$)", 6);
  const Node* const other = node.child("alternative");
  if (other == nullptr) {
    if (keyword.text == "if") editor.replace(keyword, "while", 3);
    const Node* const next = next_of(node);
    if (next != nullptr && next->kind == Kind::branch) {
      editor.replace(
          node.start, next->start + 2,
          editor.text_between(node.start, next->start) + (is_python ? "elif" : "else if"), 3);
    }
  } else if (!is_python && node.parent->kind == Kind::block) {
    const std::string rest = editor.text_between(body_of(node)->end(), node.end());
    const std::size_t word = body_of(node)->end() + rest.find("else");
    if (text::trimmed(text::after(rest, "else")).starts_with("if")) {
      editor.replace(word, word + 5, "", 3);
    }
  }
}

}  // namespace upsolve::code
