#include "code/edits/editor.hpp"

namespace upsolve::code {
namespace {

// Any function may have been meant for another in its row.
constexpr auto kNeighbours =
    std::to_array<std::string_view>({"min max",
                                     "min_element max_element",
                                     "floor ceil round",
                                     "lower_bound upper_bound",
                                     "bisect_left bisect_right",
                                     "front back",
                                     "push_back push_front",
                                     "pop_back pop_front",
                                     "pop popleft",
                                     "append appendleft extend",
                                     "push unshift",
                                     "pop shift",
                                     "permutations combinations combinations_with_replacement",
                                     "upper lower",
                                     "toupper tolower",
                                     "toUpperCase toLowerCase",
                                     "find rfind",
                                     "indexOf lastIndexOf",
                                     "lstrip rstrip strip",
                                     "int float",
                                     "list set sorted",
                                     "any all",
                                     "print println",
                                     "sort stable_sort",
                                     "first second",
                                     "pollFirst pollLast",
                                     "addFirst addLast",
                                     "next nextLine",
                                     "len sum"});

void change_name(const Node& node, Editor& editor) {
  if (editor.variables.used_by(node) != nullptr) return;
  for (const std::string_view row : kNeighbours) {
    const std::vector<std::string_view> names = text::words_of(row);
    if (std::ranges::count(names, node.text) == 0) continue;
    for (const std::string_view other : names) editor.replace(node, std::string(other), 4);
  }
}

void drop_argument(const Node& call, Editor& editor) {
  const std::vector<const Node*> arguments = call.arguments();
  if (editor.has_types() && call.callee() != "sort") return;
  if (arguments.size() == 1 && is_one_of(call.callee(), {"input", "split"})) {
    const bool is_prompt = call.callee() == "input";
    editor.replace(*arguments[0], "", is_prompt ? 1 : 2,
                   is_prompt ? Mistake::extra_output : Mistake::unnamed);
  }
  if (arguments.size() < 2) return;
  editor.replace(arguments[0]->start, arguments[1]->start, "", 5);
  editor.replace(arguments[arguments.size() - 2]->end(), arguments.back()->end(), "", 5);
}

}  // namespace

void change_call(const Node& node, Editor& editor) {
  if (node.type.ends_with("identifier") && node.children.empty()) change_name(node, editor);
  if (node.kind != Kind::call) return;
  drop_argument(node, editor);
  if (node.parent->kind == Kind::plain_statement) {
    const bool sorts = node.callee() == "sort" && node.arguments().size() == 2;
    if (sorts && editor.is(Syntax::c)) {
      editor.replace(node.end() - 1, node.end(), ", std::greater<>())", 5);
    }
    return;
  }
  // f(x) becomes x, and so does x.f().
  for (const Node* const argument : node.arguments()) {
    if (node.arguments().size() == 1 || is_one_of(node.callee(), {"min", "max"})) {
      editor.replace(node, std::string(argument->text), 4);
    }
  }
  const Node* const function = node.child("function");
  if (function != nullptr && function->kind == Kind::member && !editor.has_types()) {
    editor.replace(node, std::string(function->children.front()->text), 4);
  }
  if (is_one_of(node.callee(), {"pow", "sqrt"}) && editor.is(Syntax::c)) {
    editor.replace(node.children.front()->end(), node.children.front()->end(), "l", 3,
                   Mistake::float_for_integer);
  }
}

}  // namespace upsolve::code
