// An input as a tree of named values. A description and a validator both parse an input into one,
// and both can mend an Edit of it, so shrinking, scaling and sketching are written once.
//
// The values stand in one row, in the order of the input. A list is a stretch of that row, cut into
// turns, and the lists within a turn are its branches. So "2 / 1 5 / 2 6 7" may be a list of two
// turns, which the first 2 counts, and each turn is a size and the list that this counts.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "input/tree/graphs.hpp"
#include "problem/sketch.hpp"

namespace upsolve::tree {

// Of a field, a value, a list or a size.
using Index = std::size_t;

// What the values of one name share.
struct Field {
  std::string name{};
  // Its numbers are places in an alphabet or among keywords.
  bool is_listed = false;
  bool is_distinct = false;
  // If its values are labels, the one that stands for the first place: 0 or 1.
  Number first_label = 1;
};

struct Value {
  // A `label` counts up to a size, as a place in an array does. No edit changes what is `fixed`.
  enum class Role { plain, size, label, edge_end, fixed };

  Number number;
  Range range;
  int field;
  Role role = Role::plain;
};

// The first two values of each turn of its list are the ends of an edge.
struct Graph {
  GraphRules rules;
  // Without its rows. Nothing if the pairs may as well be queries.
  std::optional<problem::Sketch> sketch;
};

struct List {
  // Where each turn starts among the values, and then where the last one ends.
  std::vector<Index> starts{};
  // The sizes that its length depends on.
  std::vector<Index> sizes{};
  // Its turns are the rows.
  bool is_grid = false;
  std::optional<Graph> graph{};

  [[nodiscard]] Index turns() const { return starts.size() - 1; }
};

// A value that says how many there are of something. The input need not show it, as it does not
// show the length of a word. Where it is unclear what a value counts, each guess is a size.
struct Size {
  Index value;
  // Each comes before those inside it.
  std::vector<Index> lists{};
  // The lists of edges whose vertices it counts.
  std::vector<Index> graphs{};
  // The values that count up to it, in their order.
  std::vector<Index> labels{};
};

struct Tree {
  std::vector<Field> fields;
  std::vector<Value> values;
  std::vector<List> lists;
  std::vector<Size> sizes;

  // These are for parsers. A number that no input could have so many of is no size.
  std::optional<Index> add_size(Index value);
  void add_label(Index value, Index size);
  Index add_list(List list);
  // For a list that has all its turns.
  void set_graph(Index list, Graph graph, std::optional<Index> vertices);
};

// A wish for another input. It need not be legal, since the parser's engine mends it.
struct Edit {
  explicit Edit(const Tree& tree);

  void erase(Index first, Index end);
  // False for no values.
  [[nodiscard]] bool erases_all(Index first, Index end) const;

  // By value.
  std::vector<Number> numbers;
  std::vector<bool> is_erased;
};

}  // namespace upsolve::tree
