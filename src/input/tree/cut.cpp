#include "input/tree/cut.hpp"

#include <span>

#include "algo/disjoint_sets.hpp"

namespace upsolve::tree {
namespace {

class Cutter {
 public:
  Cutter(const Tree& tree, const Size& size, const Gap& gap, Edit& edit)
      : tree_(tree), size_(size), gap_(gap), edit_(edit), count_(edit.numbers[size.value]) {}

  // Before a gap at the end is cut, so that the labels of its places do not pile up beside it.
  void spread_labels() {
    const bool keeps_ends = std::ranges::any_of(
        size_.graphs, [&](Index list) { return is_contracted(tree_.lists[list]); });
    for (const Index label : size_.labels) {
      const bool is_end = tree_.values[label].role == Value::Role::edge_end;
      Number& number = edit_.numbers[label];
      if (field_of(label).is_distinct || (is_end && keeps_ends)) continue;
      if (Range{0, count_}.holds(number)) number = (number * gap_.first + count_ - 1) / count_;
    }
  }

  void run() {
    for (const Index list : size_.graphs) take_out_vertices(tree_.lists[list]);
    for (const Index label : size_.labels) renumber(label);
    for (const Index list : size_.graphs) tidy_edges(tree_.lists[list]);
    for (const Index list : size_.lists) {
      if (std::ranges::count(size_.graphs, list) > 0) continue;
      cut_turns(tree_.lists[list]);
      if (gap_.renumbers) close_up_permutations(tree_.lists[list]);
    }
    edit_.numbers[size_.value] = count_ - gap_.length;
  }

 private:
  // Its values, from `first` up to `end`.
  struct Turn {
    Index first;
    Index end;
  };

  [[nodiscard]] const Field& field_of(Index value) const {
    return tree_.fields[tree_.values[value].field];
  }
  [[nodiscard]] bool is_in_gap(Number place) const {
    return place >= gap_.first && place - gap_.first < gap_.length;
  }
  // Queries are not edges, and must not be joined end to end.
  static bool is_contracted(const List& list) {
    return list.graph && (list.graph->sketch || list.graph->rules.is_acyclic);
  }

  // An earlier cut may have taken some.
  [[nodiscard]] std::vector<Turn> turns_left(const List& list) const {
    std::vector<Turn> turns;
    for (Index turn = 0; turn < list.turns(); ++turn) {
      const Turn own{list.starts[turn], list.starts[turn + 1]};
      if (!edit_.erases_all(own.first, own.end)) turns.push_back(own);
    }
    return turns;
  }

  // A list of N-1 leaves out the first of N, as one of parents does. One of 2N has two for each.
  void cut_turns(const List& list) {
    const std::vector<Turn> turns = turns_left(list);
    const Number length = std::ssize(turns);
    const Number each = std::max<Number>(1, length / count_);
    const Number first = std::max<Number>(0, each * gap_.first - (length == count_ - 1 ? 1 : 0));
    for (Number turn = first; turn < std::min(length, first + each * gap_.length); ++turn) {
      edit_.erase(turns[turn].first, turns[turn].end);
    }
  }

  // A label in the gap joins the place before it.
  void renumber(Index label) {
    if (!gap_.renumbers && tree_.values[label].role != Value::Role::edge_end) return;
    Number& number = edit_.numbers[label];
    const Number base = field_of(label).first_label;
    if (number < base + gap_.first) return;
    number = std::max({number - gap_.length, base + gap_.first - 1, base});
  }

  // 4 1 3 2 without its 3 is 3 1 2: it closes up round the values that it loses, not their places.
  void close_up_permutations(const List& list) {
    const std::span<const Index> labels(std::ranges::lower_bound(size_.labels, list.starts.front()),
                                        std::ranges::lower_bound(size_.labels, list.starts.back()));
    std::vector<std::pair<int, Number>> lost;
    for (const Index label : labels) {
      const Value& value = tree_.values[label];
      if (edit_.is_erased[label]) lost.emplace_back(value.field, value.number);
    }
    std::ranges::sort(lost);
    for (const Index label : labels) {
      if (!field_of(label).is_distinct) continue;
      const Value& value = tree_.values[label];
      const auto lost_below = [&](Number number) {
        return std::ranges::lower_bound(lost, std::pair(value.field, number)) - lost.begin();
      };
      edit_.numbers[label] = value.number - (lost_below(value.number) - lost_below(0));
    }
  }

  // With its vertices counted from 0.
  [[nodiscard]] std::pair<int, int> ends_of(const Turn& edge) const {
    const Number base = field_of(edge.first).first_label;
    const auto place_of = [&](Index end) {
      return static_cast<int>(Range{base, base + count_}.nearest(edit_.numbers[end]) - base);
    };
    return {place_of(edge.first), place_of(edge.first + 1)};
  }

  // For each vertex, the one that takes over its edges: itself, or a neighbour outside the gap.
  [[nodiscard]] std::vector<int> heirs_in(const std::vector<Turn>& edges) const {
    const auto vertices = static_cast<int>(count_) + 1;
    algo::DisjointSets groups(vertices);
    std::vector<int> heir(vertices);
    for (int vertex = 0; vertex < vertices; ++vertex) {
      heir[vertex] = is_in_gap(vertex) ? -1 : vertex;
    }
    for (const Turn& edge : edges) {
      const auto [from, to] = ends_of(edge);
      const int first = heir[groups.leader(from)];
      const int second = heir[groups.leader(to)];
      if (first >= 0 && second >= 0) continue;
      groups.unite(from, to);
      heir[groups.leader(from)] = std::max(first, second);
    }
    std::vector<int> heirs(vertices);
    for (int vertex = 0; vertex < vertices; ++vertex) heirs[vertex] = heir[groups.leader(vertex)];
    return heirs;
  }

  // Their edges go with them, or else to a neighbour, which keeps a graph connected: without its 2,
  // the path 1-2-3 is 1-3.
  void take_out_vertices(const List& list) {
    if (gap_.renumbers && !is_contracted(list)) return;
    const std::vector<Turn> edges = turns_left(list);
    const std::vector<int> heirs = gap_.renumbers ? heirs_in(edges) : std::vector<int>();
    for (const Turn& edge : edges) {
      const auto [from, to] = ends_of(edge);
      if (!is_in_gap(from) && !is_in_gap(to)) continue;
      if (heirs.empty() || heirs[from] == heirs[to]) {
        edit_.erase(edge.first, edge.end);
        continue;
      }
      edit_.numbers[edge.first] += heirs[from] - from;
      edit_.numbers[edge.first + 1] += heirs[to] - to;
    }
  }

  // Vertices that have been joined may have left loops and parallels.
  void tidy_edges(const List& list) {
    const GraphRules rules = list.graph ? list.graph->rules : GraphRules{};
    EdgeSet seen(rules);
    Number kept = 0;
    for (const Turn& edge : turns_left(list)) {
      Number& from = edit_.numbers[edge.first];
      Number& to = edit_.numbers[edge.first + 1];
      if (rules.is_ordered && from > to) std::swap(from, to);
      if (seen.try_add({from, to})) {
        ++kept;
      } else {
        edit_.erase(edge.first, edge.end);
      }
    }
    for (const Index size : list.sizes) edit_.numbers[tree_.sizes[size].value] = kept;
  }

  const Tree& tree_;
  const Size& size_;
  Gap gap_;
  Edit& edit_;
  Number count_;
};

}  // namespace

void cut(const Tree& tree, const Size& size, const Gap& gap, Edit& edit) {
  Cutter(tree, size, gap, edit).run();
}

Number largest_size_in(const Tree& tree) {
  Number largest = 1;
  for (const Size& size : tree.sizes) {
    // The width of a field makes an input no longer.
    const bool is_mere_bound = !size.labels.empty() && size.lists.empty() && size.graphs.empty();
    if (!is_mere_bound) largest = std::max(largest, tree.values[size.value].number);
  }
  return largest;
}

Edit scaled(const Tree& tree, Number size) {
  const Number largest = largest_size_in(tree);
  std::vector<int> sizes_of_field(tree.fields.size());
  for (const Size& one : tree.sizes) ++sizes_of_field[tree.values[one.value].field];
  Edit edit(tree);
  for (const Size& one : tree.sizes) {
    const Value& value = tree.values[one.value];
    // 100,000 words of 10 letters become 100 words of 10 letters, and not of one.
    const Number share =
        sizes_of_field[value.field] > 1 ? size : (value.number * size + largest - 1) / largest;
    const Number wanted = std::max({share, value.range.low, Number{1}});
    // Cutting vertices may have cut edges already.
    const Number count = edit.numbers[one.value];
    if (edit.is_erased[one.value] || count <= wanted) continue;
    Cutter cutter(tree, one, {wanted, count - wanted}, edit);
    cutter.spread_labels();
    cutter.run();
  }
  return edit;
}

}  // namespace upsolve::tree
