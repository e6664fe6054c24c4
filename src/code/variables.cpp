#include "code/variables.hpp"

#include <algorithm>
#include <optional>

#include "text/strings.hpp"

namespace upsolve::code {
namespace {

bool is_number_type(std::string_view type) {
  return !text::contains_any(type, {"<", "int_", "oint"}) &&
         (type == "ll" || type == "ull" ||
          text::contains_any(type,
                             {"int", "long", "short", "size_t", "signed", "double", "float"}));
}

const Node& scope_around(const Node& node, bool has_block_scopes) {
  const Node* above = node.parent;
  for (; above->parent != nullptr; above = above->parent) {
    const bool is_scope = above->kind == Kind::block || above->is_loop() ||
                          above->type == "field_declaration_list" || above->type == "class_body";
    const bool is_comprehension =
        above->type.ends_with("_comprehension") || above->type == "generator_expression";
    if (above->kind == Kind::function || is_comprehension || (has_block_scopes && is_scope)) break;
  }
  return *above;
}

std::optional<Variable> declared_with_type(const Node& name) {
  const Node* const parent = name.parent;
  const bool is_java_name = name.field == "name" && parent->kind != Kind::call &&
                            (parent->kind == Kind::declarator || parent->child("type") != nullptr);
  if (name.field != "declarator" && parent->type != "reference_declarator" && !is_java_name) {
    return std::nullopt;
  }
  std::string dimensions(parent->text_of("dimensions"));
  const Node* owner = parent;
  for (; owner != nullptr && owner->child("type") == nullptr; owner = owner->parent) {
    if (owner->type == "array_declarator" || owner->type == "pointer_declarator") {
      dimensions += "[]";
    }
  }
  // A prototype's parameters are nowhere to be used.
  const Node* const declaration = owner != nullptr ? owner->enclosing(Kind::declaration) : nullptr;
  if (owner == nullptr || owner->parent == nullptr ||
      (owner->parent->type == "parameter_list" && declaration != nullptr &&
       owner->parent->parent->parent == declaration)) {
    return std::nullopt;
  }
  const std::string_view type = owner->text_of("type");
  const std::string_view element = text::before(type, "[");
  // In a function, `vector<int> a(n);` looks like the declaration of another.
  const bool is_function =
      owner->kind == Kind::function ||
      (parent->type == "function_declarator" && owner->enclosing(Kind::function) == nullptr);
  return Variable{&name, owner->is_loop() ? owner : &scope_around(*owner, true),
                  owner->child("type"),
                  std::string(is_number_type(element) ? "number" : element)
                      .append(type.substr(element.size()))
                      .append(dimensions),
                  is_function};
}

std::optional<Variable> declared_without_type(const Node& name, Syntax syntax) {
  const Node* target = &name;
  while (text::contains(target->parent->type, "pattern")) target = target->parent;
  const Node& parent = *target->parent;
  const bool is_python = syntax == Syntax::python;
  const bool binds = parent.kind == Kind::each_loop || parent.type == "for_in_clause" ||
                     (is_python && parent.type == "assignment");
  const bool is_named = parent.is({Kind::declarator, Kind::function}) ||
                        parent.type == "default_parameter" || parent.type == "named_expression";
  if (!parent.type.ends_with("parameters") && target->field != "parameter" &&
      !(binds && target->field == "left") && !(is_named && target->field == "name")) {
    return std::nullopt;
  }
  const bool is_function = parent.kind == Kind::function && target->field == "name";
  return Variable{.name = &name,
                  .scope = &scope_around(is_function ? parent : *target, !is_python),
                  .is_function = is_function};
}

// As `a` does in a[i], a.append(x), len(a) and `for x in a`.
bool shows_many(const Node& use) {
  const Node& parent = *use.parent;
  if (parent.is({Kind::subscript, Kind::member})) return parent.children.front() == &use;
  if (parent.kind == Kind::each_loop || parent.type == "for_in_clause") return use.field == "right";
  if (parent.kind != Kind::arguments) return parent.type == "list_splat";
  const std::string_view callee = parent.parent->callee();
  return parent.children.size() == 3 &&
         text::contains_any(callee, {"len", "sum", "sorted", "set", "list", "join", "max", "min"});
}

}  // namespace

bool Variable::counts_a_loop() const {
  const Node* above = name;
  while (above->parent != nullptr && !above->is_statement()) above = above->parent;
  return above->is_loop();
}

const Node* Variable::first_value() const {
  const Node* holder = name->parent;
  while (holder->type == "array_declarator") holder = holder->parent;
  if (holder->kind == Kind::declarator) return holder->child("value");
  return holder->kind == Kind::assignment ? holder->child("right") : nullptr;
}

Variables::Variables(const Node& root, Syntax syntax)
    : has_declarations_(syntax != Syntax::python) {
  const bool has_types = syntax == Syntax::c || syntax == Syntax::java;
  for (const Node& node : root.all()) {
    if (node.kind != Kind::name) continue;
    const std::optional<Variable> variable =
        has_types ? declared_with_type(node) : declared_without_type(node, syntax);
    const auto is_same = [&](const Variable& earlier) {
      return earlier.name->text == node.text && earlier.scope == variable->scope;
    };
    if (variable && std::ranges::none_of(all_, is_same)) all_.push_back(*variable);
  }
  if (has_types) return;
  for (const Node& node : root.all()) {
    const Variable* const variable = used_by(node);
    if (variable != nullptr && shows_many(node)) all_[variable - all_.data()].type_class = "many";
  }
}

std::vector<const Variable*> Variables::visible_at(const Node& place) const {
  std::vector<const Variable*> visible;
  const Node* const function = place.enclosing(Kind::function);
  for (const Variable& variable : all_) {
    // A Python function sees the globals that are set after it.
    const bool may_be_later =
        !has_declarations_ && (variable.name->enclosing(Kind::function) != function ||
                               variable.name->parent->type == "for_in_clause");
    if (variable.is_function || !variable.scope->holds(place) ||
        (variable.name > &place && !may_be_later)) {
      continue;
    }
    const auto outer = std::ranges::find(visible, variable.name->text,
                                         [](const Variable* one) { return one->name->text; });
    if (outer == visible.end()) {
      visible.push_back(&variable);
    } else if ((*outer)->scope->holds(*variable.scope)) {
      *outer = &variable;
    }
  }
  return visible;
}

const Variable* Variables::used_by(const Node& node) const {
  if (node.kind != Kind::name ||
      text::contains_any(node.field, {"attribute", "field", "name", "function", "declarator"})) {
    return nullptr;
  }
  for (const Variable* const variable : visible_at(node)) {
    if (variable->name->text == node.text) {
      return variable->name == &node && has_declarations_ ? nullptr : variable;
    }
  }
  return nullptr;
}

}  // namespace upsolve::code
