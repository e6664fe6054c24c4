#include "input/description/analysis.hpp"

#include <algorithm>
#include <cmath>

#include "text/characters.hpp"

namespace upsolve::description {
namespace {

using Role = Variable::Role;
using text::say;

constexpr int kRounds = 12;
constexpr int kMostDecimals = 12;

// What the relation says of a variable that is alone on its left, or alone in bars.
std::vector<std::pair<int, Bound>> bounds_in(const Relation& relation) {
  const std::vector<Step>& steps = relation.left.steps;
  const int id = steps[0].operation == Operation::variable ? steps[0].variable : kNone;
  if (id == kNone || relation.right.mentions(id) || relation.comparison == Comparison::unequal) {
    return {};
  }
  const Bound bound{relation.comparison, relation.right};
  if (steps.size() == 1) return {{id, bound}};
  if (steps.size() > 2 || steps[1].operation != Operation::absolute ||
      relation.comparison > Comparison::at_most) {
    return {};
  }
  return {{id, bound}, {id, {flipped(bound.comparison), bound.limit.then(Operation::negate)}}};
}

// A limit of 0.05 gives its variable two decimals, but 2.5*10^5 and N*0.5 give none.
void take_decimals(const Expression& limit, Variable& variable) {
  const std::vector<Step>& steps = limit.steps;
  if (steps.size() > 2) return;
  variable.decimals = std::max(variable.decimals, steps[0].decimals);
  if (variable.decimals <= kMostDecimals) return;
  fail_at(variable.place,
          say("expected at most {} decimals", "소수점 아래는 {}자리까지입니다", kMostDecimals));
}

class Analysis {
 public:
  explicit Analysis(Draft draft)
      : description_(std::move(draft.description)),
        variables_(description_.variables),
        units_(variables_.size()),
        reach_(variables_.size()) {
    for (const PlacedRelation& placed : draft.relations) file(placed);
  }

  Description run() {
    for (std::size_t id = 0; id < variables_.size(); ++id) start_range(static_cast<int>(id));
    for (int round = 0; round < kRounds; ++round) {
      for (const auto& [id, bound] : bounds_) narrow_range(id, bound);
      for (const Repeat& repeat : description_.repeats) {
        narrow_range(repeat.index, {Comparison::at_most, repeat.count});
        if (const int id = repeat.count.lone_variable(); id != kNone) {
          narrow_range(id, {Comparison::at_least, Expression::of_constant(0)});
        }
      }
      if (round == kRounds / 2) close_open_ranges();
    }
    for (std::size_t id = 0; id < variables_.size(); ++id) settle_range(variables_[id], units_[id]);
    for (Sum& sum : description_.sums) sum.reach = sum.term.reach(reach_);
    mark_sizes();
    description_.has_case_count = has_independent_cases();
    if (description_.has_case_count) variables_[0].range.low = 1;
    return std::move(description_);
  }

 private:
  void file(const PlacedRelation& placed) {
    const Relation& relation = placed.relation;
    const int last = std::max(relation.left.last_variable(), relation.right.last_variable());
    if (last == kNone) {
      const Values none(0);
      if (holds(relation.left.value(none), relation.comparison, relation.right.value(none))) return;
      fail_at(placed.place, say("no input fits this", "이를 만족하는 입력이 없습니다"));
    }
    bool is_bound = false;
    for (const Relation& way :
         {relation, Relation{relation.right, flipped(relation.comparison), relation.left}}) {
      for (const auto& [id, bound] : bounds_in(way)) {
        if (!variables_[id].words.empty()) continue;
        bounds_.emplace_back(id, bound);
        take_decimals(way.right, variables_[id]);
        is_bound |= id == last;
        if (id == last && bound.limit.last_variable() != kNone) {
          variables_[id].bounds.push_back(bound);
        }
      }
    }
    if (!is_bound) variables_[last].conditions.push_back(relation);
  }

  void start_range(int id) {
    const Variable& variable = variables_[id];
    if (variable.role == Role::index) units_[id].low = 1;
    if (!variable.words.empty()) units_[id] = {0, static_cast<Real>(variable.words.size() - 1)};
    reach_[id] = variable.meanings.empty()
                     ? units_[id]
                     : Interval{variable.meanings.front(), variable.meanings.back()};
  }

  void narrow_range(int id, const Bound& bound) {
    const Variable& variable = variables_[id];
    if (!variable.words.empty()) return;
    Interval units = units_[id];
    narrow(units, bound.comparison, variable.units_of(bound.limit.reach(reach_)));
    if (units.is_empty() && variable.role == Role::index) return;
    if (units.is_empty()) {
      fail_at(variable.place, say("no value of {} keeps its limits",
                                  "제한을 만족하는 {}의 값이 없습니다", name_of(variable)));
    }
    units_[id] = units;
    reach_[id] = {units.low * variable.meaning_of(1), units.high * variable.meaning_of(1)};
  }

  // N*M <= 100, or sum N <= 100, may be all that limits N from above.
  void close_open_ranges() {
    for (const Variable& variable : variables_) {
      for (const Relation& relation : variable.conditions) close_open_ranges(relation);
    }
    for (const Sum& sum : description_.sums) {
      if (sum.comparison > Comparison::equal || sum.term.reach(reach_).low < 0) continue;
      close_open_ranges({sum.term, Comparison::at_most, sum.limit});
    }
  }

  void close_open_ranges(const Relation& relation) {
    for (const int id : relation.left.then(Operation::add, relation.right).variables()) {
      if (std::isinf(reach_[id].low) || !std::isinf(reach_[id].high)) continue;
      std::vector<Interval> reach = reach_;
      const auto may_reach = [&](Real value) {
        reach[id].low = value;
        return may_hold(relation.left.reach(reach), relation.comparison,
                        relation.right.reach(reach));
      };
      if (may_reach(kLargestNumber)) continue;
      Real beyond = kLargestNumber;
      for (int bit = 62; bit >= 0; --bit) {
        const Real step = std::ldexp(Real{1}, bit);
        if (!may_reach(beyond - step)) beyond -= step;
      }
      narrow_range(id, {Comparison::less, Expression::of_constant(beyond)});
    }
  }

  static Message name_of(const Variable& variable) {
    return variable.name.empty() ? say("this", "이것")
                                 : say("{}", "{}", text::escaped(variable.name));
  }

  static void settle_range(Variable& variable, const Interval& units) {
    if (variable.role == Role::index) return;
    if (std::isinf(units.low) || std::isinf(units.high)) {
      const Message end = std::isinf(units.high) ? say("upper", "상한") : say("lower", "하한");
      fail_at(variable.place, say("{0} has no {1} limit; give it one, as in `1 <= {0} <= 100`",
                                  "{0}의 {1}이 없습니다. `1 <= {0} <= 100`처럼 범위를 쓰세요",
                                  name_of(variable), end));
    }
    if (units.low < -kLargestNumber - 1 || units.high > kLargestNumber) {
      fail_at(
          variable.place,
          say("{} may not fit in 64 bits; a longer number is `string 1..100 of 1-9`",
              "{}은(는) 64비트를 넘을 수 있습니다. 더 긴 수는 `string 1..100 of 1-9`처럼 쓰세요",
              name_of(variable)));
    }
    variable.range = {static_cast<Number>(units.low), static_cast<Number>(units.high)};
  }

  void mark_sizes() {
    const auto mark = [&](const Expression& expression) {
      for (const int id : expression.variables()) variables_[id].is_size = true;
    };
    for (const Repeat& repeat : description_.repeats) {
      mark(repeat.count);
      if (repeat.graph) mark(repeat.graph->vertices);
    }
    // If K <= N and K comes first, a large K would force a long input.
    for (std::size_t id = variables_.size(); id-- > 0;) {
      for (const Bound& bound : variables_[id].bounds) {
        if (variables_[id].is_size && bound.comparison >= Comparison::equal) mark(bound.limit);
      }
    }
  }

  // Whether any of the cases make an input, as long as no sum gets too large.
  [[nodiscard]] bool has_independent_cases() const {
    const std::vector<Node>& top = description_.root.children;
    if (top.size() != 2 || top[0].children.size() != 1 ||
        top[0].children[0].kind != Node::Kind::value || top[1].kind != Node::Kind::group ||
        description_.repeats.empty()) {
      return false;
    }
    const Repeat& cases = description_.repeats.front();
    const auto is_about_all = [&](const Expression& expression) {
      return expression.mentions(0) || expression.mentions(cases.index);
    };
    const auto ties_cases = [&](const Variable& variable) {
      return std::ranges::any_of(variable.bounds, is_about_all, &Bound::limit) ||
             std::ranges::any_of(variable.conditions, is_about_all, &Relation::left) ||
             std::ranges::any_of(variable.conditions, is_about_all, &Relation::right);
    };
    const auto needs_all = [&](const Sum& sum) {
      const bool may_fall_short =
          sum.comparison > Comparison::at_most &&
          (sum.comparison < Comparison::at_least ||
           !holds(sum.reach.low, sum.comparison, sum.limit.reach(reach_).high));
      return is_about_all(sum.term) || is_about_all(sum.limit) ||
             (sum.repeat == 0 && may_fall_short);
    };
    const Variable& count = variables_.front();
    return cases.is_called_cases && cases.count.lone_variable() == 0 && count.words.empty() &&
           count.decimals == 0 && count.range.low <= 1 && count.range.high >= 1 &&
           std::ranges::none_of(variables_, ties_cases) &&
           std::ranges::none_of(description_.sums, needs_all) &&
           std::ranges::count_if(description_.repeats, is_about_all, &Repeat::count) == 1;
  }

  Description description_;
  std::vector<Variable>& variables_;
  std::vector<std::pair<int, Bound>> bounds_;
  // Each variable's values, and what they mean.
  std::vector<Interval> units_;
  std::vector<Interval> reach_;
};

}  // namespace

Description analysed(Draft draft) { return Analysis(std::move(draft)).run(); }

}  // namespace upsolve::description
