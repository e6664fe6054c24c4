// A description of an input, once parsed. Arrays, strings, grids, trees and cases are all repeats
// of single values, with rules on them. docs/descriptions.md has the language.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "input/description/expression.hpp"
#include "input/tree/graphs.hpp"
#include "text/excerpt.hpp"

namespace upsolve::description {

using text::Position;
using tree::Range;

// No input that is made or shrunk has more.
inline constexpr Number kMostValues = 2'000'000;

// A variable compared with what is known before it.
struct Bound {
  Comparison comparison;
  Expression limit;
};

struct Relation {
  Expression left;
  Comparison comparison;
  Expression right;
};

// A relation that has to hold wherever all of its guards do.
struct Rule {
  Position place;
  Relation relation;
  std::vector<Relation> guards{};

  // The one that comes last in the input, or kNone.
  [[nodiscard]] int last_variable() const;
};

// A bound on only some of a variable's values, such as those on a diagonal.
struct LocalBound {
  Bound bound;
  std::vector<Relation> guards;
};

// How often one value occurs.
struct Quota {
  Position place;
  Number value;
  Expression least;
  Expression most;
};

// The repeats that something is inside, the outermost first. A line of `one of` is a negative
// number of its own.
using Scope = std::vector<int>;

// Its values are Numbers: in units of its last decimal, or places in `words`.
struct Variable {
  enum class Role {
    single,
    // Of an array, a grid or a string.
    element,
    // These two are not written in the input.
    length,
    index,
  };

  std::string name;
  Position place;
  Role role = Role::single;
  Scope scope{};
  // The repeat that its order, distinctness and quotas run over.
  int series = kNone;
  // The last so many repeats of its scope are its own, as an array's or a grid's.
  int sides = 0;
  // The most subscripts that it is given anywhere.
  int subscripts = 0;

  std::vector<std::string> words{};
  // What the words stand for in arithmetic, if they are all numbers.
  std::vector<Real> meanings{};
  int decimals = 0;

  // It holds every value, whatever came before.
  Range range{};
  // As they are written: all those in which it is the last to be known.
  std::vector<Rule> rules{};
  // The same, sorted for choosing a value. What its range and bounds do not keep is a condition.
  std::vector<Bound> bounds{};
  std::vector<LocalBound> local_bounds{};
  std::vector<Rule> conditions{};
  // Of each value with the one before it.
  std::optional<Comparison> order{};
  bool is_distinct = false;
  // The first word opens a bracket, and the second closes one.
  bool is_balanced = false;
  std::vector<Quota> quotas{};
  // Whether the length of the input depends on it.
  bool is_size = false;
  // The most that it can be, if it is one of the extents of the input; see caps_for.
  std::optional<Number> ceiling{};

  [[nodiscard]] bool has_letters() const { return !words.empty() && meanings.empty(); }
  // For a message.
  [[nodiscard]] Message title() const;
  [[nodiscard]] std::string spelling_of(Number value) const;
  [[nodiscard]] Real meaning_of(Number value) const;
  [[nodiscard]] Interval meanings_of(const Range& values) const;
  // The values that have these meanings. For listed numbers it takes one meaning only.
  [[nodiscard]] Interval units_of(const Interval& meaning) const;
};

struct Graph {
  Expression vertices;
  // The variables of an edge's two ends.
  int from = kNone;
  int to = kNone;
  Number first_vertex = 1;
  bool is_tree = false;
  tree::GraphRules rules{};
};

struct Repeat {
  Position place;
  Expression count;
  // The variable that counts its turns from 1.
  int index = kNone;
  // The count is not written, and shows only in where the repeat stops.
  bool is_open = false;
  // Its turns are letters, with no space between them.
  bool is_word = false;
  bool is_called_cases = false;
  // Sets of variables in which no two turns agree. An empty one is for all that a turn has.
  std::vector<std::vector<int>> distinct_rows{};
  std::optional<Graph> graph{};
};

// `term` is added up over the turns of `repeat`, each time that `variable` gets a value.
struct Sum {
  Position place;
  Expression term;
  Comparison comparison;
  Expression limit;
  int repeat;
  int variable;
  // The sum whose total it adds to: its own, unless a name is on several lines.
  int total;
  // What one term can be.
  Interval reach{};
};

// NOLINTNEXTLINE(misc-no-recursion): a copy is as deep as the description.
struct Node {
  // A repeat has one child. A line is a group that ends with a line break.
  enum class Kind { value, text, group, line, repeat, choice };

  Kind kind;
  // Of the variable or the repeat.
  int id = kNone;
  std::vector<Node> children{};
  std::string text{};
  Position place{};
};

struct Description {
  Node root{Node::Kind::group};
  // In the order of the input.
  std::vector<Variable> variables;
  std::vector<Repeat> repeats;
  std::vector<Sum> sums;
  // If set, the first variable is T, and the first repeat holds the cases and all else.
  bool has_case_count = false;
  bool has_decimals = false;
  // The variables that have subscripts somewhere, and whose values are therefore all kept.
  std::vector<int> subscripted;
  // Its text, for messages.
  std::vector<std::string> lines;

  // These keep `values` in step with an input. Turns count from 1, and may be started again.
  void enter(Values& values, int repeat) const;
  void start_turn(Values& values, int repeat, Number turn) const;
  void assign(Values& values, int variable, Number value) const;
};

// Throws InputError, with no name for the source yet.
[[noreturn]] void fail_at(const Position& place, const Message& cause);

}  // namespace upsolve::description
