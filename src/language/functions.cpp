#include "language/functions.hpp"

#include <algorithm>

#include "language/syntax_tree.hpp"
#include "text/strings.hpp"

namespace upsolve::language {
namespace {

const Node* class_around(const Node& node) {
  const Node* above = node.parent;
  while (above != nullptr && !text::contains_any(above->type, {"class_definition", "_specifier",
                                                               "class_declaration"})) {
    above = above->parent;
  }
  return above;
}

// In C++ the name and the parameters are under the `*` or `&` of the result.
const Node& heading_of(const Node& function) {
  const std::span<const Node> all = function.all();
  const auto declarator = std::ranges::find(all, "function_declarator", &Node::type);
  return function.child("declarator") != nullptr && declarator != all.end() ? *declarator
                                                                            : function;
}

// JavaScript has `var twoSum = function` and `Stack.prototype.push = function` too.
std::string_view written_name_of(const Node& function) {
  const Node& heading = heading_of(function);
  if (function.field == "value") return function.parent->text_of("name");
  if (function.field == "right") return function.parent->text_of("left");
  return &heading != &function ? heading.text_of("declarator") : function.text_of("name");
}

bool is_public_in(const Node& function, const Node* owner, Syntax syntax) {
  if (syntax == Syntax::java) return !text::contains(function.children.front()->text, "private");
  if (syntax != Syntax::c || owner == nullptr) return true;
  bool is_public = owner->type == "struct_specifier";
  for (const Node* const member : owner->child("body")->children) {
    if (member->type == "access_specifier") is_public = member->text.starts_with("public");
    if (member->holds(function)) break;
  }
  return is_public && function.parent->type != "template_declaration";
}

// From `@param {TreeNode} root` or `:type root: TreeNode`.
std::string type_in_comments(const std::string& name, std::string_view source) {
  for (const std::string_view line : text::lines_of(source)) {
    if (text::trimmed(text::before(text::after(line, ":type "), ":")) == name) {
      return std::string(text::after(text::after(line, ":type "), ":"));
    }
    const std::vector<std::string_view> rest = text::words_of(text::after(line, "}"));
    if (text::contains(line, "@param") && !rest.empty() && rest.front() == name) {
      return std::string(text::before(text::after(line, "{"), "}"));
    }
  }
  return "";
}

Parameter parameter_of(const Node& node, std::string_view source, Syntax syntax) {
  const Node* const declarator = node.child(syntax == Syntax::java ? "name" : "declarator");
  const std::span<const Node> all = (declarator != nullptr ? *declarator : node).all();
  const auto name = std::ranges::find(all, Node::Kind::name, &Node::kind);
  Parameter parameter{name != all.end() ? std::string(name->text) : "",
                      std::string(node.text_of("type")),
                      text::contains_any(node.type, {"default", "optional", "_pattern"})};
  if (syntax == Syntax::c) parameter.type = text::before(node.text, "=");
  if (syntax == Syntax::c && declarator != nullptr && name != all.end()) {
    parameter.type.erase(name->start - node.start, name->text.size());
  }
  if (parameter.type.empty()) parameter.type = type_in_comments(parameter.name, source);
  return parameter;
}

std::vector<Parameter> parameters_of(const Node& function, std::string_view source, Syntax syntax) {
  std::vector<Parameter> parameters;
  if (const Node* const only = function.child("parameter")) {
    parameters.push_back(parameter_of(*only, source, syntax));
  }
  const Node* const list = heading_of(function).child("parameters");
  for (const Node* const one :
       list != nullptr ? list->named_children() : decltype(list->children)()) {
    if (one->text == "self" || one->text == "cls" || one->text == "void") continue;
    parameters.push_back(parameter_of(*one, source, syntax));
  }
  return parameters;
}

bool has_return_with_value(const Node& function) {
  const Node* const body = function.child("body");
  if (body != nullptr && body->kind != Node::Kind::block) return true;
  return std::ranges::any_of(function.all(), [&](const Node& one) {
    return one.kind == Node::Kind::return_statement && !one.named_children().empty() &&
           one.enclosing(Node::Kind::function) == &function;
  });
}

Function function_of(const Node& node, const Node& root, std::string_view source, Syntax syntax) {
  const Node* const owner = class_around(node);
  const std::string_view written = written_name_of(node);
  Function function{
      .owner = std::string(owner != nullptr ? owner->text_of("name") : ""),
      .name = std::string(written.substr(written.rfind('.') + 1)),
      .parameters = parameters_of(node, source, syntax),
      .result_type = std::string(node.text_of(syntax == Syntax::python ? "return_type" : "type")),
      .is_public = is_public_in(node, owner, syntax),
      .returns_value = has_return_with_value(node)};
  if (text::contains(written, ".")) function.owner = text::before(written, ".");
  if (function.name == "__init__" || function.name == "constructor") function.name = function.owner;
  function.is_called = std::ranges::any_of(root.all(), [&](const Node& call) {
    return call.callee() == function.name && !node.holds(call) &&
           call.enclosing(Node::Kind::function) != nullptr &&
           function.takes(call.arguments().size());
  });
  return function;
}

}  // namespace

bool Function::takes(std::size_t arguments) const {
  const auto optional = std::ranges::count_if(parameters, &Parameter::is_optional);
  return arguments == parameters.size() ||
         (optional > 0 && arguments + optional >= parameters.size());
}

std::vector<Function> functions_in(std::string_view source, Syntax syntax) {
  const SyntaxTree tree(source, syntax);
  std::vector<Function> functions;
  for (const Node& node : tree.root().all()) {
    if (node.kind != Node::Kind::function || node.enclosing(Node::Kind::function) != nullptr ||
        written_name_of(node).empty()) {
      continue;
    }
    functions.push_back(function_of(node, tree.root(), source, syntax));
  }
  return functions;
}

}  // namespace upsolve::language
