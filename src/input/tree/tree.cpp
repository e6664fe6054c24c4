#include "input/tree/tree.hpp"

namespace upsolve::tree {

std::optional<Index> Tree::add_size(Index value) {
  constexpr Range kPossibleSizes{0, 4'000'000};
  if (!kPossibleSizes.holds(values[value].number)) return std::nullopt;
  values[value].role = Value::Role::size;
  sizes.push_back({value});
  return sizes.size() - 1;
}

void Tree::add_label(Index value, Index size) {
  if (values[value].role == Value::Role::plain) values[value].role = Value::Role::label;
  sizes[size].labels.push_back(value);
}

Index Tree::add_list(List list) {
  for (const Index size : list.sizes) sizes[size].lists.push_back(lists.size());
  lists.push_back(std::move(list));
  return lists.size() - 1;
}

void Tree::set_graph(Index list, Graph graph, std::optional<Index> vertices) {
  lists[list].graph = std::move(graph);
  if (!vertices) return;
  sizes[*vertices].graphs.push_back(list);
  for (Index turn = 0; turn < lists[list].turns(); ++turn) {
    Value& from = values[lists[list].starts[turn]];
    Value& to = values[lists[list].starts[turn] + 1];
    from.role = to.role = Value::Role::edge_end;
    // Where u < v, no v is the first vertex.
    Number& first = fields[from.field].first_label;
    first = fields[to.field].first_label = std::min(first, fields[to.field].first_label);
  }
}

Edit::Edit(const Tree& tree) : is_erased(tree.values.size()) {
  numbers.reserve(tree.values.size());
  for (const Value& value : tree.values) numbers.push_back(value.number);
}

void Edit::erase(Index first, Index end) {
  for (Index value = first; value < end; ++value) is_erased[value] = true;
}

bool Edit::erases_all(Index first, Index end) const {
  Index value = first;
  while (value < end && is_erased[value]) ++value;
  return first < end && value == end;
}

}  // namespace upsolve::tree
