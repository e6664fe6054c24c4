// The mistakes that belong to Python and JavaScript.
#include "code/edits/editor.hpp"

namespace upsolve::code {
namespace {

void add_argument(const Node& call, std::string_view argument, int cost, Mistake mistake,
                  Editor& editor) {
  editor.replace(call.end() - 1, call.end(),
                 text::format("{}{})", call.arguments().empty() ? "" : ", ", argument), cost,
                 mistake);
}

void mend_reading_in_python(const Node& call, Editor& editor) {
  const bool keeps_newline =
      call.callee() != "input" || text::contains(editor.source.code, "readline");
  const bool is_parsed = call.parent->kind == Kind::arguments &&
                         is_one_of(call.parent->parent->callee(), {"int", "float"});
  if (is_parsed) return;
  editor.wrap(call, keeps_newline ? "$.rstrip()" : "$.strip()", keeps_newline ? 1 : 4,
              keeps_newline ? Mistake::kept_newline : Mistake::unnamed);
  editor.wrap(call, "int($)", 2, Mistake::compared_as_text);
  editor.wrap(call, "$.split()", 5);
  editor.wrap(call, "list($)", 5);
  editor.wrap(call, "*$", 6);
}

void mend_call_in_python(const Node& call, Editor& editor) {
  const std::string_view callee = call.callee();
  const std::vector<const Node*> arguments = call.arguments();
  if (is_one_of(callee, {"input", "readline", "read"})) mend_reading_in_python(call, editor);
  if (callee == "split") editor.wrap(call, "list(map(int, $))", 2, Mistake::compared_as_text);
  if (callee == "map" && !arguments.empty()) {
    editor.replace(*arguments[0], "int", 1, Mistake::compared_as_text);
  }
  if (is_one_of(callee, {"sort", "sorted", "min", "max"})) {
    add_argument(call, "key=int", 3, Mistake::compared_as_text, editor);
  }
  if (callee.starts_with("sort")) add_argument(call, "reverse=True", 4, {}, editor);
  if (is_one_of(callee, {"min", "max"}) && arguments.size() == 1) {
    add_argument(call, "default=0", 2, Mistake::empty_list, editor);
    add_argument(call, "default=-1", 2, Mistake::empty_list, editor);
  }
  if (callee == "print") {
    for (const char* const more : {"sep=''", "end=''", "end=' '", "sep='\\n'"}) {
      add_argument(call, more, 4, {}, editor);
    }
  }
  if (callee == "range" && arguments.size() == 1) {
    editor.wrap(*arguments[0], "1, $ + 1", 3);
    editor.wrap(*arguments[0], "1, $", 3);
  }
  if (callee == "range") editor.wrap(call, "reversed($)", 5);
  // int(a / b) goes through a float.
  if (callee == "int" && arguments.size() == 1 && operator_of(*arguments[0]) == "/") {
    editor.replace(
        call,
        text::format("{} // {}", arguments[0]->text_of("left"), arguments[0]->text_of("right")), 1,
        Mistake::float_for_integer);
  }
  if (callee == "round" && arguments.size() == 1) {
    editor.replace(call, text::format("int({} + 0.5)", arguments[0]->text), 3);
  }
  if (callee == "copy" && arguments.empty()) {
    editor.replace(call,
                   text::format("[row[:] for row in {}]", call.children[0]->text_of("object")), 2,
                   Mistake::shallow_copy);
  }
}

void mend_python(const Node& node, Editor& editor) {
  if (node.kind == Kind::call) mend_call_in_python(node, editor);
  const Node& parent = *node.parent;
  // [[0] * m] * n has one row, n times.
  if (operator_of(node) == "*" && node.children[0]->type == "list" &&
      node.children[0]->children.size() == 3 &&
      node.children[0]->children[1]->text.starts_with('[')) {
    editor.replace(node,
                   text::format("[{} for _ in range({})]", node.children[0]->children[1]->text,
                                node.text_of("right")),
                   1, Mistake::shallow_copy);
  }
  if (node.kind == Kind::subscript && node.text.ends_with("[:]")) {
    editor.replace(node, text::format("[row[:] for row in {}]", node.text_of("value")), 2,
                   Mistake::shallow_copy);
  }
  const Variable* const variable = editor.variables.used_by(node);
  if (variable != nullptr && variable->type_class == "many" && !is_written(node) &&
      (parent.kind == Kind::arguments || node.field == "right")) {
    editor.wrap(node, "$[:]", 3, Mistake::shallow_copy);
    editor.wrap(node, "[row[:] for row in $]", 4, Mistake::shallow_copy);
    for (const char* const pattern :
         {"sorted($)", "set($)", "sorted(set($))", "$[::-1]", "$[1:]", "$[:-1]"}) {
      editor.wrap(node, pattern, 5);
    }
  }
  if (is_comparison(parent) && node.is({Kind::name, Kind::subscript})) {
    editor.wrap(node, "int($)", 5, Mistake::compared_as_text);
  }
  if (editor.hints.crash == "RecursionError" && &node == editor.root.children.front()) {
    editor.put_before(node, "import sys\nsys.setrecursionlimit(10**6)", 1,
                      Mistake::recursion_depth);
  }
}

void mend_javascript(const Node& node, Editor& editor) {
  const std::string_view callee = node.callee();
  if (callee == "sort" && node.arguments().empty()) {
    add_argument(node, "(a, b) => a - b", 1, Mistake::compared_as_text, editor);
  }
  if (callee == "toString" || (callee == "readFileSync" && node.arguments().size() == 2)) {
    editor.wrap(node, "$.trim()", 1, Mistake::kept_newline);
  }
  if (callee == "split") editor.wrap(node, "$.map(Number)", 2, Mistake::compared_as_text);
  if (node.is({Kind::name, Kind::subscript}) && node.parent->kind == Kind::binary) {
    editor.wrap(node, "Number($)", 4, Mistake::compared_as_text);
  }
  // Array(n).fill(Array(m)) has one row, n times.
  if (callee == "fill" && node.arguments().size() == 1 &&
      text::contains_any(node.arguments()[0]->text, {"[", "Array"})) {
    editor.replace(*node.child("arguments"),
                   text::format("().map(() => {})", node.arguments()[0]->text), 1,
                   Mistake::shallow_copy);
  }
}

}  // namespace

void mend_script(const Node& node, Editor& editor) {
  if (editor.is(Syntax::python)) mend_python(node, editor);
  if (editor.is(Syntax::javascript)) mend_javascript(node, editor);
}

}  // namespace upsolve::code
