// The kinds of graph that an input may hold, and random graphs of each kind.
#pragma once

#include <optional>
#include <unordered_set>
#include <utility>
#include <vector>

#include "input/tree/dice.hpp"

namespace upsolve::tree {

using Edge = std::pair<Number, Number>;

struct GraphRules {
  bool is_directed = false;
  bool is_connected = false;
  bool is_acyclic = false;
  // Every edge has its lower end first.
  bool is_ordered = false;
  bool allows_loops = false;
  bool allows_parallels = false;
};

// The edges of one graph so far.
class EdgeSet {
 public:
  explicit EdgeSet(const GraphRules& rules) : rules_(rules) {}

  // Whether it is neither a loop nor a parallel that the rules forbid.
  [[nodiscard]] bool allows(const Edge& edge) const;
  // Takes it if so.
  bool try_add(const Edge& edge);

 private:
  [[nodiscard]] std::uint64_t key_of(Edge edge) const;

  GraphRules rules_;
  std::unordered_set<std::uint64_t> keys_;
};

// In a `thin` tree each vertex hangs from one of the three before it.
enum class TreeShape { path, star, binary, thin, any };
enum class Numbering { rising, falling, shuffled_but_root, shuffled };

// Gives one edge at a time, since a validator does not say how many it will ask for.
class EdgeMaker {
 public:
  // With a `shape`, the first edges make a tree of all the vertices, and lead away from its root.
  EdgeMaker(const GraphRules& rules, Range vertices, std::optional<TreeShape> shape,
            Numbering numbering, Dice& dice);

  // After the tree, `is_widest` asks for the edge from the first vertex to the last. Nothing once
  // there is no room for another.
  std::optional<Edge> next(Dice& dice, bool is_widest = false);

 private:
  // These count the vertices from 0, in the order in which the tree reaches them.
  std::optional<Edge> next_unnamed(Dice& dice, bool is_widest);
  std::optional<Edge> next_spare(Dice& dice);
  [[nodiscard]] Number name_of(Number vertex) const;

  GraphRules rules_;
  Range vertices_;
  std::optional<TreeShape> shape_;
  Numbering numbering_;
  // Empty unless they are shuffled.
  std::vector<Number> names_;
  Number tree_edges_ = 0;
  EdgeSet taken_;
  // All that are left, once they have become hard to hit upon.
  std::optional<std::vector<Edge>> spare_;
};

}  // namespace upsolve::tree
