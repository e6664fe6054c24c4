#include <set>

#include "code/edits/editor.hpp"
#include "language/edits.hpp"

namespace upsolve::code {
namespace {

using Names = std::set<std::string_view>;

// "%d %d" becomes "%d %lld" if the second argument has been widened.
void widen_formats(const Node& call, const Names& names, Changes& changes) {
  const std::vector<const Node*> arguments = call.arguments();
  if (arguments.empty() || arguments[0]->kind != Kind::string) return;
  std::string format(arguments[0]->text);
  const auto is_widened = [&](const Node& node) {
    const Node* const base = node.base();
    const bool is_index = node.parent->type == "subscript_argument_list";
    return base != nullptr && !is_index && names.contains(base->text);
  };
  std::size_t at = 0;
  for (const Node* const argument : std::span(arguments).subspan(1)) {
    at = format.find('%', at);
    if (at++ == std::string::npos) break;
    if (!std::ranges::any_of(argument->all(), is_widened)) continue;
    if (format[at] == 'd') format.insert(at, "ll");
    if (format[at] == 'f') format.insert(at, "l");
  }
  if (format != arguments[0]->text) changes[arguments[0]] = format;
}

// Java's `n = in.nextInt()`, and `a = new int[n]`.
void widen_value(const Node& value, Changes& changes) {
  for (const Node& node : value.all()) {
    if (node.text == "nextInt" && node.children.empty()) changes[&node] = "nextLong";
    if (node.callee() == "parseInt" && node.text_of("object") == "Integer") {
      changes[node.child("object")] = "Long";
      changes[node.child("name")] = "parseLong";
    }
    if (node.type == "int" && node.parent->parent->type == "array_creation_expression") {
      changes[&node] = "long";
    }
  }
}

// False if the type is wide already.
bool widen_type(const Node& type, bool is_whole, bool is_c, Changes& changes) {
  const char* const whole = is_c ? "long long" : "long";
  bool is_narrow = false;
  for (const Node& word : type.all()) {
    if (!word.children.empty() || word.text != (is_whole ? "int" : "float") ||
        word.parent->type == "sized_type_specifier") {
      continue;
    }
    changes[&word] = is_whole ? whole : "double";
    is_narrow = true;
  }
  return is_narrow;
}

void widen(const std::vector<const Variable*>& chosen, int cost, Editor& editor,
           Mistake mistake = Mistake::overflow) {
  const bool is_c = editor.is(Syntax::c);
  Changes changes;
  Names names;
  for (const Variable* const variable : chosen) {
    if (!widen_type(*variable->type, mistake == Mistake::overflow, is_c, changes)) continue;
    for (const Variable& other : editor.variables.all()) {
      if (other.type == variable->type) names.insert(other.name->text);
    }
  }
  if (changes.empty()) return;
  for (const Node& node : editor.root.all()) {
    if (is_c && is_one_of(node.callee(), {"printf", "scanf"})) widen_formats(node, names, changes);
    if (is_c || !node.is({Kind::declarator, Kind::assignment})) continue;
    const Node* const target = node.children.front()->base();
    if (target != nullptr && names.contains(target->text)) {
      widen_value(*node.children.back(), changes);
    }
  }
  editor.replace_all(changes, cost, mistake);
}

bool is_an_index(const Variable& variable, const Editor& editor) {
  return std::ranges::any_of(variable.scope->all(),
                             [&](const Node& node) {
                               if (node.field != "index" && node.type != "dimensions_expr") {
                                 return false;
                               }
                               return std::ranges::count(node.all(), variable.name->text,
                                                         &Node::text) > 0;
                             }) &&
         editor.is(Syntax::java);
}

// Sums and results outgrow their types more often than what was read.
bool is_gathered(const Variable& variable) {
  return std::ranges::any_of(variable.scope->all(), [&](const Node& node) {
    const Node* const base = node.parent != nullptr ? node.base() : nullptr;
    return base != nullptr && base->text == variable.name->text &&
           (is_printed(node) ||
            (node.field == "left" && is_one_of(operator_of(*node.parent), {"+=", "*="})));
  });
}

}  // namespace

void widen_types(const Node& node, Editor& editor) {
  if (&node != editor.root.named_children().front() || !editor.has_types()) return;
  std::vector<const Variable*> every;
  for (const Variable& variable : editor.variables.all()) {
    if (variable.type != nullptr) every.push_back(&variable);
  }
  widen(every, 1, editor, Mistake::narrow_float);
  if (!editor.hints.has_large_numbers) return;
  std::vector<const Variable*> gathered;
  std::vector<const Variable*> all;
  for (const Variable& variable : editor.variables.all()) {
    if (variable.name->text == "main" || variable.name->text == "argc" ||
        variable.counts_a_loop() || is_an_index(variable, editor)) {
      continue;
    }
    all.push_back(&variable);
    if (is_gathered(variable)) gathered.push_back(&variable);
    widen({&variable}, is_gathered(variable) ? 1 : 5, editor);
  }
  widen(gathered, 2, editor);
  widen(all, 3, editor);
  if (const auto wider = language::with_wider_types(editor.source.text, editor.source.syntax)) {
    editor.replace(0, editor.source.text.size(), wider->text, 4, Mistake::overflow);
  }
}

void lengthen_array(const Node& node, Editor& editor) {
  if (node.field != "size" || node.parent->type != "array_declarator") return;
  const Node* name = node.parent;
  while (name->child("declarator") != nullptr) name = name->child("declarator");
  const std::string line = editor.source.line(editor.hints.line.value_or(0));
  if (std::ranges::count(language::tokens_of(line), name->text) == 0) return;
  const int size = text::leading_number(node.text).value_or(0);
  const auto add = [&](const std::string& other, int cost) {
    editor.replace(node, other, cost, Mistake::short_array).needs_own_build = true;
  };
  for (const std::int64_t limit : editor.hints.limits) {
    if (limit > size) add(std::to_string(limit + 1), size > 0 ? 1 : 3);
  }
  const bool is_plain = node.kind == Kind::number;
  add(is_plain ? std::to_string(size + 1) : text::format("{} + 1", node.text), 2);
  add(is_plain ? std::to_string(10LL * size) : text::format("10 * ({})", node.text), 4);
}

// What C and C++ leave undefined: a variable that is never set, and a result that is never
// returned.
void complete_function(const Node& node, Editor& editor) {
  const Node* const function = node.enclosing(Kind::function);
  if (!editor.is(Syntax::c) || function == nullptr) return;
  if (node.field == "declarator" && node.parent->kind == Kind::declaration &&
      (node.kind == Kind::name || node.type == "array_declarator")) {
    editor.wrap(node, node.kind == Kind::name ? "$ = 0" : "$ = {}", 2, Mistake::never_set);
  }
  const std::vector<const Node*> statements = statements_in(node);
  const bool lacks_return = node.parent == function && node.kind == Kind::block &&
                            !statements.empty() &&
                            statements.back()->kind != Kind::return_statement &&
                            !is_one_of(function->text_of("type"), {"void", ""}) &&
                            !function->text_of("declarator").starts_with("main");
  if (!lacks_return) return;
  for (const char* const result : {"return 0;", "return -1;", "return 1;"}) {
    editor.put_after(*statements.back(), result, 1, Mistake::missing_return).needs_own_build = true;
  }
}

}  // namespace upsolve::code
