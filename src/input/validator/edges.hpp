// The graphs that a validator reads. They may as well be the ranges of queries.
#pragma once

#include "input/tree/graphs.hpp"
#include "input/validator/habits.hpp"
#include "input/validator/plan.hpp"
#include "problem/sketch.hpp"

namespace upsolve::validator {

// As far as the habits show them. `first_site` has a partner.
tree::GraphRules graph_rules_of(const Habits& habits, int first_site);

// Only a source that speaks of a graph is taken to read one.
std::optional<problem::Sketch::Form> graph_form_in(std::string_view source);

// Chooses an edge whole, since one end chosen alone may leave no choice for the other.
class EdgeChooser {
 public:
  EdgeChooser(const Habits& habits, int first_site, Range vertices, Manner manner, Dice& dice);

  std::optional<tree::Edge> next(Dice& dice);

 private:
  Manner manner_;
  // The higher end always comes first.
  bool is_descending_;
  tree::EdgeMaker maker_;
};

}  // namespace upsolve::validator
