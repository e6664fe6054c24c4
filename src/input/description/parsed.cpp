#include "input/description/parsed.hpp"

#include <algorithm>

#include "input/description/walk.hpp"

namespace upsolve::description {
namespace {

using problem::Sketch;
using tree::Index;

// Which line of a `one of` was chosen is a value too, so that a line of mere text can be cut.
bool is_value(const Node& node) {
  return node.kind == Node::Kind::value || node.kind == Node::Kind::choice;
}

// NOLINTBEGIN(misc-no-recursion): as deep as the description.
class TreeBuilder {
 public:
  explicit TreeBuilder(const Description& description)
      : description_(description),
        size_of_(description.variables.size()),
        values_(description.variables.size()) {
    for (const Variable& variable : description.variables) {
      tree_.fields.push_back({variable.name, !variable.words.empty(), variable.is_distinct,
                              variable.range.low > 0 ? 1 : 0});
      std::vector<int>& tops = tops_.emplace_back();
      for (const Bound& bound : variable.bounds) {
        if (bound.comparison >= Comparison::equal) continue;
        std::ranges::copy(bound.limit.variables(), std::back_inserter(tops));
      }
    }
  }

  tree::Tree build(const Piece& input) && {
    add(description_.root, input);
    return std::move(tree_);
  }

 private:
  void add(const Node& node, const Piece& piece) {
    if (node.kind == Node::Kind::repeat) return add_list(node, piece);
    if (is_value(node)) tree_.values.push_back({piece.value, {}, 0, tree::Value::Role::fixed});
    const bool is_case_count = node.id == 0 && description_.has_case_count;
    if (node.kind == Node::Kind::value && !is_case_count) describe_last_value(node.id);
    for (std::size_t i = 0; i < piece.parts.size(); ++i) {
      add(child_for(node, piece, i), piece.parts[i]);
    }
  }

  void describe_last_value(int id) {
    const Variable& variable = description_.variables[id];
    const Index at = tree_.values.size() - 1;
    tree::Value& value = tree_.values[at];
    value = {value.number, variable.range, id};
    values_.latest[id] = variable.meaning_of(value.number);
    if (const std::optional<Index> top = first_size_of(tops_[id])) tree_.add_label(at, *top);
    if (variable.is_size && variable.words.empty()) size_of_[id] = tree_.add_size(at);
  }

  [[nodiscard]] std::optional<Index> first_size_of(const std::vector<int>& variables) const {
    for (const int id : variables) {
      if (size_of_[id]) return size_of_[id];
    }
    return std::nullopt;
  }

  [[nodiscard]] bool is_grid(const Node& repeat) const {
    const auto is_cell = [&](const Variable& one) {
      return one.series == repeat.id && one.sides == 2;
    };
    return repeat.children.front().kind == Node::Kind::line &&
           std::ranges::any_of(description_.variables, is_cell);
  }

  void add_list(const Node& node, const Piece& piece) {
    const Repeat& repeat = description_.repeats[node.id];
    const std::vector<int> counts = repeat.count.variables();
    tree::List empty{.is_grid = is_grid(node)};
    for (const int id : counts) {
      const std::optional<Index> size = size_of_[id];
      if (size && std::ranges::count(empty.sizes, *size) == 0) empty.sizes.push_back(*size);
    }
    const Index list = tree_.add_list(std::move(empty));
    size_of_[repeat.index] = first_size_of(counts);
    for (const Piece& turn : piece.parts) {
      tree_.lists[list].starts.push_back(tree_.values.size());
      add(node.children.front(), turn);
    }
    tree_.lists[list].starts.push_back(tree_.values.size());
    if (repeat.graph) add_graph(list, *repeat.graph);
  }

  void add_graph(Index list, const Graph& graph) {
    const Real vertices = graph.vertices.value(values_);
    const Sketch sketch{
        .form = graph.rules.is_directed ? Sketch::Form::directed_graph : Sketch::Form::graph,
        .first_vertex = graph.first_vertex,
        .vertices = vertices >= 0 && vertices <= kMostValues ? static_cast<Number>(vertices) : 0};
    tree_.set_graph(list, {graph.rules, sketch}, first_size_of(graph.vertices.variables()));
  }

  const Description& description_;
  tree::Tree tree_;
  // By variable: those that it is below, and its latest size. An index has that of its repeat.
  std::vector<std::vector<int>> tops_;
  std::vector<std::optional<Index>> size_of_;
  Values values_;
};

// `next` follows the tree's values.
Piece edited(const Node& node, const Piece& piece, const tree::Edit& edit, Index& next) {
  Piece wish{is_value(node) ? edit.numbers[next++] : 0};
  for (std::size_t i = 0; i < piece.parts.size(); ++i) {
    const Index first = next;
    Piece part = edited(child_for(node, piece, i), piece.parts[i], edit, next);
    const bool is_cut = node.kind == Node::Kind::repeat && edit.erases_all(first, next);
    if (!is_cut) wish.parts.push_back(std::move(part));
  }
  return wish;
}
// NOLINTEND(misc-no-recursion)

}  // namespace

tree::Tree tree_of(const Description& description, const Piece& input) {
  return TreeBuilder(description).build(input);
}

std::optional<Piece> mended(const Description& description, const Piece& input,
                            const tree::Edit& edit) {
  Index next = 0;
  return repaired(description, edited(description.root, input, edit, next));
}

}  // namespace upsolve::description
