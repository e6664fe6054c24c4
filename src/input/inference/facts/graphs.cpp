#include <algorithm>
#include <functional>
#include <optional>

#include "algo/disjoint_sets.hpp"
#include "input/description/graphs.hpp"
#include "input/inference/facts/facts.hpp"
#include "input/inference/facts/formulas.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"

namespace upsolve::inference {
namespace {

using Edge = std::pair<int, int>;

constexpr Number kMostVertices = 2'000'000;

// What is true of every graph so far.
struct GraphTraits {
  bool is_connected = true;
  bool is_forest = true;
  bool is_dag = true;
  bool is_ordered = true;
  bool is_rooted = true;
  bool has_loops = false;
  bool has_parallels = false;
  bool has_opposites = false;

  void add(std::vector<Edge> edges, int vertices) {
    algo::DisjointSets parts(vertices);
    int joins = 0;
    std::vector<int> entries(vertices);
    for (const auto& [from, to] : edges) {
      if (parts.unite(from, to)) ++joins;
      has_loops |= from == to;
      is_ordered &= from < to;
      is_rooted &= to != 0 && entries[to] == 0;
      ++entries[to];
    }
    is_connected &= joins == vertices - 1;
    is_forest &= joins == std::ssize(edges);
    std::ranges::sort(edges);
    has_parallels |= std::ranges::adjacent_find(edges) != edges.end();
    has_opposites |= !is_ordered && !is_forest && std::ranges::any_of(edges, [&](const Edge& edge) {
      return edge.first != edge.second &&
             std::ranges::binary_search(edges, Edge{edge.second, edge.first});
    });
    is_dag =
        is_dag && (is_ordered || is_forest || !description::has_directed_cycle(vertices, edges));
  }
};

// N-1 rows `u v` that join 1 to N are a tree, and M rows after `N M` may be a graph.
class GraphFinder {
 public:
  GraphFinder(InputSpec& spec, const Line& line)
      : spec_(spec), table_(spec.table), scope_(line.scope), from_(line.first_field) {}

  bool run() {
    const Count& count = spec_.layout.scopes[scope_].count;
    const int counter = count.slots().empty() ? kNone : spec_.layout.field_at(count.first, 0);
    if (counter == kNone || !ends(0).is_integer() || !ends(1).is_integer() ||
        spec_.is_said_to_rise(from_)) {
      return false;
    }
    first_vertex_ = std::min(ends(0).least, ends(1).least) == 0 ? 0 : 1;
    if (count.is_slot_plus(-1)) {
      const std::optional<GraphTraits> traits = traits_on(counter);
      return traits && traits->is_connected && enter("tree " + name(counter), tree_words(*traits));
    }
    if (!count.is_slot_plus(0) || starts_with_kind()) return false;
    for (int size = 0; size < counter; ++size) {
      if (!spec_.layout.is_known_at(size, from_) || (size == 0 && spec_.has_cases)) continue;
      const std::optional<GraphTraits> traits = traits_on(size);
      if (traits && (!traits->has_loops || (spec_.believes(Cue::graph) && !are_ranges()))) {
        spec_.domains[size].counts_vertices = true;
        return enter(text::format("graph {} {}", name(size), name(counter)), graph_words(*traits));
      }
    }
    return false;
  }

 private:
  [[nodiscard]] const Column& ends(int which) const { return table_.column(from_ + which); }
  [[nodiscard]] const std::string& name(int field) const { return spec_.domains[field].name; }

  // As `1 4`, `2 2` and `3 5` are.
  [[nodiscard]] bool are_ranges() const {
    return std::ranges::equal(ends(0).numbers, ends(1).numbers, std::less_equal());
  }

  // As the queries `0 u v` and `1 u v` do.
  [[nodiscard]] bool starts_with_kind() const {
    return spec_.layout.fields_of(scope_).size() > 2 && table_.turns(scope_) > 3 &&
           ends(0).most - first_vertex_ < 2 && ends(1).most - first_vertex_ >= 2;
  }

  // A graph's ends have no limits but their number and each other. With `v ≤ W`, v is no vertex.
  [[nodiscard]] bool has_other_limits(int size) const {
    const std::vector<std::string>& names = spec_.naming.names;
    const auto is_end = [&](const std::string& term) {
      return !term.empty() && (base_of(term) == names[from_] || base_of(term) == names[from_ + 1]);
    };
    return std::ranges::any_of(spec_.statement.limits, [&](const Limit& limit) {
      return is_upper(limit.comparison) && !limit.is_implied && limit.part != Part::story &&
             is_end(limit.left) && !is_end(limit.right) &&
             !text::lower_case(limit.right).starts_with(text::lower_case(names[size])) &&
             !constant_in(limit.right);
    });
  }

  // Nothing unless the ends are vertices of so many, and come near the last of them.
  [[nodiscard]] std::optional<GraphTraits> traits_on(int size) const {
    if (!table_.column(size).is_integer() || table_.column(size).most > kMostVertices ||
        std::min(ends(0).least, ends(1).least) < 0 || has_other_limits(size) ||
        2 * (std::max(ends(0).most, ends(1).most) + 1) < table_.column(size).most) {
      return std::nullopt;
    }
    GraphTraits traits;
    const std::vector<Run> runs = table_.runs(scope_);
    for (const Run& run : runs) {
      const Number vertices = table_.number(size, scope_, run.first);
      std::vector<Edge> edges;
      for (std::size_t turn = run.first; turn < run.first + run.size; ++turn) {
        const Number from = ends(0).numbers[turn] - first_vertex_;
        const Number to = ends(1).numbers[turn] - first_vertex_;
        if (std::max(from, to) >= vertices) return std::nullopt;
        edges.emplace_back(from, to);
      }
      traits.add(std::move(edges), static_cast<int>(vertices));
    }
    // One with no edges has no run.
    const Count& count = spec_.layout.scopes[scope_].count;
    const int parent = spec_.layout.scopes[scope_].parent;
    const int counter = spec_.layout.field_at(count.first, 0);
    traits.is_connected &= table_.always(parent, [&](std::size_t turn) {
      return table_.number(counter, parent, turn) > 0 || table_.number(size, parent, turn) < 2;
    });
    return traits;
  }

  // Examples are often written with the lower end first, and a program may rely on it wrongly.
  [[nodiscard]] bool believes_order() const {
    const std::vector<std::string>& names = spec_.naming.names;
    return (spec_.statement.is_empty() && !spec_.is_loose) || spec_.statement.has(Cue::rooted) ||
           std::ranges::any_of(spec_.statement.limits, [&](const Limit& limit) {
             return base_of(limit.left) == names[from_] &&
                    base_of(limit.right) == names[from_ + 1] &&
                    limit.comparison != Comparison::unequal;
           });
  }

  [[nodiscard]] std::string tree_words(const GraphTraits& traits) const {
    if (traits.is_rooted && spec_.believes(Cue::rooted) && spec_.may_keep(Cue::rooted)) {
      return traits.is_ordered ? " rooted ordered" : " rooted";
    }
    return traits.is_ordered && believes_order() ? " ordered" : "";
  }

  [[nodiscard]] std::string graph_words(const GraphTraits& traits) const {
    std::string words = traits.is_connected && spec_.may_keep(Cue::connected) ? " connected" : "";
    const bool may_have_direction =
        !spec_.statement.has(Cue::two_way) && spec_.may_keep(Cue::acyclic);
    if (traits.is_ordered && (believes_order() || may_have_direction)) {
      words += " ordered";
    } else if (traits.is_dag && may_have_direction && spec_.believes(Cue::acyclic)) {
      words += " dag";
    } else if (traits.has_opposites) {
      words += " directed";
    }
    const bool may_loop = !spec_.may_keep(Cue::no_loops) && !text::contains(words, " dag") &&
                          !text::contains(words, " ordered");
    if (traits.has_loops || may_loop) words += " loops";
    return traits.has_parallels || !spec_.may_keep(Cue::no_parallels) ? words + " multi" : words;
  }

  bool enter(const std::string& heading, const std::string& words) {
    spec_.graphs[scope_] = heading + words + (first_vertex_ == 0 ? " from 0" : "");
    spec_.guessed_rules.push_back(spec_.graphs[scope_]);
    spec_.domains[from_].is_vertex = spec_.domains[from_ + 1].is_vertex = true;
    return true;
  }

  InputSpec& spec_;
  const Table& table_;
  int scope_;
  // The field of an edge's first end. The other's is the next.
  int from_;
  Number first_vertex_ = 1;
};

}  // namespace

void find_graphs(InputSpec& spec) {
  for (const Line& line : spec.layout.lines) {
    const Scope& scope = spec.layout.scopes[line.scope];
    // What follows a graph's edges and looks like them is its queries.
    const bool follows_graph = std::ranges::any_of(spec.graphs, [&](const auto& graph) {
      return spec.layout.scopes[graph.first].parent == scope.parent;
    });
    const bool is_list_of_pairs = spec.layout.is_one_line(line.scope) && line.form.singles >= 2 &&
                                  !line.form.array && !spec.is_of_cases(line.scope);
    if (is_list_of_pairs && (!follows_graph || scope.count.is_slot_plus(-1))) {
      GraphFinder(spec, line).run();
    }
  }
}

}  // namespace upsolve::inference
