#include "input/validator/edges.hpp"

#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::validator {
namespace {

using problem::Sketch;
using tree::TreeShape;

// Whether an edge's second end has been above, level with or below its first.
bool has_stood(const Habits& habits, int first_site, SiteSet Habit::*side, Event in_line) {
  const int second_site = habits[first_site].partner;
  const Habit& second = habits[second_site];
  return second_site == first_site ? (second.events & in_line) != 0 : has(second.*side, first_site);
}

bool has_risen(const Habits& habits, int first_site) {
  return has_stood(habits, first_site, &Habit::above, rises_in_line);
}

bool has_fallen(const Habits& habits, int first_site) {
  return has_stood(habits, first_site, &Habit::below, falls_in_line);
}

TreeShape shape_of(Manner manner) {
  switch (manner) {
    case Manner::rising:
    case Manner::falling:
    case Manner::top:
      return TreeShape::path;
    case Manner::bottom:
      return TreeShape::star;
    case Manner::ends:
      return TreeShape::binary;
    case Manner::scattered:
      return TreeShape::thin;
    default:
      return TreeShape::any;
  }
}

tree::EdgeMaker maker_for(const Habits& habits, int first_site, Range vertices, Manner manner,
                          Dice& dice) {
  tree::GraphRules rules = graph_rules_of(habits, first_site);
  rules.is_ordered = !has_risen(habits, first_site) || !has_fallen(habits, first_site);
  const bool is_in_order =
      manner == Manner::rising || manner == Manner::falling || manner == Manner::bottom;
  const bool starts_with_tree = is_in_order || rules.is_acyclic || rules.is_connected;
  auto numbering = manner == Manner::falling ? tree::Numbering::falling : tree::Numbering::rising;
  if (starts_with_tree && !is_in_order && !rules.is_ordered) {
    numbering = tree::Numbering::shuffled_but_root;
  }
  return {rules, vertices, starts_with_tree ? std::optional(shape_of(manner)) : std::nullopt,
          numbering, dice};
}

}  // namespace

tree::GraphRules graph_rules_of(const Habits& habits, int first_site) {
  const Events seen = habits[habits[first_site].partner].events;
  return {.is_directed = (seen & repeats_pair_reversed) != 0,
          .is_connected = !habits[first_site].has_been_disconnected,
          .is_acyclic = (seen & closes_cycle) == 0,
          .is_ordered = !has_fallen(habits, first_site),
          .allows_loops = has_stood(habits, first_site, &Habit::level, stays_in_line),
          .allows_parallels = (seen & repeats_pair) != 0};
}

std::optional<Sketch::Form> graph_form_in(std::string_view source) {
  std::string words = text::lower_case(source);
  for (const char* other :
       {"edge case", "lexicograph", "segment tree", "fenwick tree", "convert", "vertical"}) {
    words = text::replaced(words, other, "");
  }
  if (text::contains_any(words, {"undirected", "bidirection"})) return Sketch::Form::graph;
  if (text::contains_any(words, {" directed", " dag"})) return Sketch::Form::directed_graph;
  if (text::contains_any(words,
                         {"edge", "graph", "tree", "vertex", "vertices", "road", "cities"})) {
    return Sketch::Form::pairs;
  }
  return std::nullopt;
}

EdgeChooser::EdgeChooser(const Habits& habits, int first_site, Range vertices, Manner manner,
                         Dice& dice)
    : manner_(manner),
      is_descending_(!has_risen(habits, first_site)),
      maker_(maker_for(habits, first_site, vertices, manner, dice)) {}

std::optional<tree::Edge> EdgeChooser::next(Dice& dice) {
  const bool is_widest = manner_ == Manner::top || (manner_ == Manner::ends && dice.one_in(2));
  std::optional<tree::Edge> edge = maker_.next(dice, is_widest);
  if (edge && is_descending_) std::swap(edge->first, edge->second);
  return edge;
}

}  // namespace upsolve::validator
