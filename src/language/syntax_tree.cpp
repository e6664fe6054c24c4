#include "language/syntax_tree.hpp"

#include <tree_sitter/api.h>

#include <algorithm>
#include <memory>

#include "text/strings.hpp"

extern "C" {
const TSLanguage* tree_sitter_cpp();
const TSLanguage* tree_sitter_java();
const TSLanguage* tree_sitter_javascript();
const TSLanguage* tree_sitter_python();
}

namespace upsolve::language {
namespace {

using Kind = Node::Kind;

// Each list has a space at both ends.
constexpr auto kTypesOfKinds = std::to_array<std::pair<Kind, std::string_view>>({
    {Kind::name, " identifier "},
    {Kind::number,
     " number_literal integer float number decimal_integer_literal "
     "decimal_floating_point_literal "},
    {Kind::string, " string string_literal char_literal character_literal template_string "},
    {Kind::boolean, " true false "},
    {Kind::binary, " binary_expression binary_operator boolean_operator comparison_operator "},
    {Kind::assignment,
     " assignment augmented_assignment assignment_expression augmented_assignment_expression "},
    {Kind::update, " update_expression "},
    {Kind::call, " call call_expression method_invocation "},
    {Kind::arguments, " argument_list arguments "},
    {Kind::member, " attribute field_expression field_access member_expression "},
    {Kind::subscript, " subscript subscript_expression array_access "},
    {Kind::brackets, " parenthesized_expression condition_clause "},
    {Kind::block, " block compound_statement statement_block module program "},
    {Kind::plain_statement, " expression_statement "},
    {Kind::jump, " break_statement continue_statement "},
    {Kind::return_statement, " return_statement "},
    {Kind::declaration,
     " declaration field_declaration local_variable_declaration lexical_declaration "
     "variable_declaration "},
    {Kind::declarator, " init_declarator variable_declarator "},
    {Kind::branch, " if_statement elif_clause "},
    {Kind::while_loop, " while_statement do_statement "},
    {Kind::counting_loop, " for_statement "},
    {Kind::each_loop, " for_range_loop enhanced_for_statement for_in_statement "},
    {Kind::function,
     " function_definition method_declaration constructor_declaration function_declaration "
     "function_expression arrow_function lambda lambda_expression method_definition "},
});

// C is parsed as C++.
const TSLanguage* grammar_of(Syntax syntax) {
  if (syntax == Syntax::c) return tree_sitter_cpp();
  if (syntax == Syntax::python) return tree_sitter_python();
  if (syntax == Syntax::java) return tree_sitter_java();
  return syntax == Syntax::javascript ? tree_sitter_javascript() : nullptr;
}

Kind kind_of(std::string_view type, Syntax syntax) {
  if (syntax == Syntax::python && type == "for_statement") return Kind::each_loop;
  if (syntax == Syntax::java && type == "program") return Kind::other;
  const std::string word = " " + std::string(type) + " ";
  for (const auto& [kind, types] : kTypesOfKinds) {
    if (text::contains(types, word)) return kind;
  }
  return Kind::other;
}

Node node_at(const TSTreeCursor& cursor, std::string_view source, Syntax syntax) {
  const TSNode node = ts_tree_cursor_current_node(&cursor);
  const char* const field = ts_tree_cursor_current_field_name(&cursor);
  const std::size_t start = ts_node_start_byte(node);
  const bool is_named = ts_node_is_named(node);
  return {is_named ? kind_of(ts_node_type(node), syntax) : Kind::other,
          ts_node_type(node),
          field != nullptr ? field : "",
          source.substr(start, ts_node_end_byte(node) - start),
          start,
          static_cast<int>(ts_node_start_point(node).row) + 1,
          is_named};
}

}  // namespace

SyntaxTree::SyntaxTree(std::string_view source, Syntax syntax) {
  const std::unique_ptr<TSParser, void (*)(TSParser*)> parser(ts_parser_new(), ts_parser_delete);
  std::unique_ptr<TSTree, void (*)(TSTree*)> tree(nullptr, ts_tree_delete);
  const TSLanguage* const grammar = grammar_of(syntax);
  if (grammar != nullptr && source.size() <= kLargestSource &&
      ts_parser_set_language(parser.get(), grammar)) {
    tree.reset(ts_parser_parse_string(parser.get(), nullptr, source.data(),
                                      static_cast<std::uint32_t>(source.size())));
  }
  if (!tree || ts_node_type(ts_tree_root_node(tree.get())) == std::string_view("ERROR")) {
    nodes_.emplace_back();
    return;
  }
  is_clean_ = !ts_node_has_error(ts_tree_root_node(tree.get()));
  TSTreeCursor cursor = ts_tree_cursor_new(ts_tree_root_node(tree.get()));
  std::vector<std::size_t> parents;
  std::vector<std::size_t> path;
  for (bool has_more = true; has_more;) {
    parents.push_back(path.empty() ? 0 : path.back());
    nodes_.push_back(node_at(cursor, source, syntax));
    if (ts_tree_cursor_goto_first_child(&cursor)) {
      path.push_back(nodes_.size() - 1);
      continue;
    }
    while (!(has_more = ts_tree_cursor_goto_next_sibling(&cursor)) &&
           ts_tree_cursor_goto_parent(&cursor)) {
      nodes_[path.back()].descendants = nodes_.size() - 1 - path.back();
      path.pop_back();
    }
  }
  ts_tree_cursor_delete(&cursor);
  for (std::size_t at = 1; at < nodes_.size(); ++at) {
    Node& parent = nodes_[parents[at]];
    nodes_[at].parent = &parent;
    // What the grammar could not take may lack the parts that its kind should have.
    const bool is_broken = nodes_[at].type == "ERROR" || nodes_[at].text.empty();
    if (is_broken && parent.kind != Kind::block) parent.kind = Kind::other;
    if (!nodes_[at].type.ends_with("comment")) parent.children.push_back(&nodes_[at]);
  }
}

bool Node::is(std::initializer_list<Kind> kinds) const {
  return std::ranges::count(kinds, kind) > 0;
}

bool Node::is_statement() const {
  if (parent == nullptr || !is_named || type.ends_with("comment") || text.starts_with('#') ||
      type == "case_statement") {
    return false;
  }
  if (parent->kind == Kind::block || parent->type == "else_clause") return true;
  const bool is_body = field == "body" || field == "consequence" || field == "alternative";
  return is_body && !type.ends_with("_clause") &&
         (parent->is_loop() || parent->kind == Kind::branch);
}

std::vector<const Node*> Node::named_children() const {
  std::vector<const Node*> named = children;
  std::erase_if(named, [](const Node* one) { return !one->is_named; });
  return named;
}

const Node* Node::child(std::string_view its_field) const {
  const auto found = std::ranges::find(children, its_field, &Node::field);
  return found != children.end() ? *found : nullptr;
}

const Node* Node::enclosing(Kind its_kind) const {
  const Node* above = parent;
  while (above != nullptr && above->kind != its_kind) above = above->parent;
  return above;
}

std::string_view Node::text_of(std::string_view its_field) const {
  const Node* const found = child(its_field);
  return found != nullptr ? found->text : "";
}

std::string_view Node::callee() const {
  if (kind != Kind::call) return "";
  const std::string_view whole =
      child("function") != nullptr ? text_of("function") : text_of("name");
  return whole.substr(whole.find_last_of(".:>") + 1);
}

std::vector<const Node*> Node::arguments() const {
  const Node* const list = child("arguments");
  if (list == nullptr) return {};
  // Python's sum(x for x in a) has no list round its argument.
  return list->kind == Kind::arguments ? list->named_children() : std::vector{list};
}

const Node* Node::base() const {
  const Node* node = this;
  while (node->is({Kind::subscript, Kind::member}) || node->type == "pointer_expression") {
    node = node->named_children().front();
  }
  return node->kind == Kind::name ? node : nullptr;
}

}  // namespace upsolve::language
