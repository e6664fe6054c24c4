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
  // Its other cells may well limit it.
  const auto is_itself = [&](const Step& step) {
    return step.operation == Operation::variable && step.variable == id;
  };
  if (id == kNone || std::ranges::any_of(relation.right.steps, is_itself) ||
      relation.comparison == Comparison::unequal) {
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

// Calls `visit` with each one that an input is made or read by.
template <class Visit>
void for_each_expression(const Description& description, const Visit& visit) {
  for (const Variable& variable : description.variables) {
    for (const Rule& rule : variable.rules) {
      visit(rule.relation.left.then(Operation::add, rule.relation.right));
      for (const Relation& guard : rule.guards) visit(guard.left.then(Operation::add, guard.right));
    }
    for (const Quota& quota : variable.quotas) visit(quota.least.then(Operation::add, quota.most));
  }
  for (const Repeat& repeat : description.repeats) {
    visit(repeat.count);
    if (repeat.graph) visit(repeat.graph->vertices);
  }
  for (const Sum& sum : description.sums) visit(sum.term.then(Operation::add, sum.limit));
}

class Analysis {
 public:
  explicit Analysis(Declarations& declared)
      : description_(std::move(declared.description)),
        variables_(description_.variables),
        units_(variables_.size()),
        reach_(variables_.size()) {
    for (const Rule& rule : declared.rules) file(rule);
  }

  Description run(const std::vector<FixedPlace>& fixed_places) {
    find_ranges();
    require_sound(description_, fixed_places, reach_);
    for (Sum& sum : description_.sums) sum.reach = sum.term.reach(reach_);
    note_what_is_used();
    mark_sizes();
    description_.has_case_count = has_independent_cases(description_, reach_);
    mark_extents();
    return std::move(description_);
  }

 private:
  struct Limit {
    int variable;
    Bound bound;
    // Of its rule.
    int last;
  };

  void file(const Rule& rule) {
    const Relation& relation = rule.relation;
    const int last = rule.last_variable();
    if (last == kNone) {
      const Values none(0);
      if (holds(relation.left.value(none), relation.comparison, relation.right.value(none))) return;
      fail_at(rule.place, say("no input fits this", "이를 만족하는 입력이 없습니다"));
    }
    Variable& own = variables_[last];
    own.rules.push_back(rule);
    bool is_bound = false;
    for (const Relation& way :
         {relation, Relation{relation.right, flipped(relation.comparison), relation.left}}) {
      for (const auto& [id, bound] : bounds_in(way)) {
        const bool is_listed = !variables_[id].words.empty();
        if (id == last &&
            (is_listed ? bound.comparison == Comparison::equal : !rule.guards.empty())) {
          own.local_bounds.push_back({bound, rule.guards});
        }
        if (is_listed || !rule.guards.empty()) continue;
        limits_.push_back({id, bound, last});
        take_decimals(way.right, variables_[id]);
        is_bound |= id == last;
        if (id == last && bound.limit.last_variable() != kNone) own.bounds.push_back(bound);
      }
    }
    if (!is_bound) own.conditions.push_back(rule);
  }

  void find_ranges() {
    for (std::size_t id = 0; id < variables_.size(); ++id) start_range(static_cast<int>(id));
    for (int round = 0; round < kRounds; ++round) {
      for (const Limit& limit : limits_) {
        if (always_applies(limit) || (round >= kRounds / 4 && is_all_there_is(limit))) {
          narrow_range(limit.variable, limit.bound);
        }
      }
      for (const Repeat& repeat : description_.repeats) {
        narrow_range(repeat.index, {Comparison::at_most, repeat.count});
        if (const int id = repeat.count.lone_variable(); id != kNone) {
          narrow_range(id, {Comparison::at_least, Expression::of_constant(0)});
        }
      }
      if (round == kRounds / 2) close_open_ranges();
    }
    for (std::size_t id = 0; id < variables_.size(); ++id) settle_range(variables_[id], units_[id]);
  }

  // `A[N] in 1..N` says nothing against an N of 0.
  [[nodiscard]] bool always_applies(const Limit& limit) const {
    const auto is_entered = [&](int block) {
      return block >= 0 && description_.repeats[block].count.reach(reach_).low >= 1;
    };
    const Scope& outer = variables_[limit.variable].scope;
    return std::ranges::all_of(variables_[limit.last].scope, [&](int block) {
      return std::ranges::count(outer, block) > 0 || is_entered(block);
    });
  }

  [[nodiscard]] bool is_all_there_is(const Limit& limit) const {
    const Interval& units = units_[limit.variable];
    return (limit.bound.comparison <= Comparison::equal && std::isinf(units.high)) ||
           (limit.bound.comparison >= Comparison::equal && std::isinf(units.low));
  }

  void start_range(int id) {
    const Variable& variable = variables_[id];
    if (variable.role == Role::index) units_[id].low = 1;
    reach_[id] = units_[id];
    if (variable.words.empty()) return;
    units_[id] = {0, static_cast<Real>(variable.words.size() - 1)};
    reach_[id] = variable.meanings_of({0, std::ssize(variable.words) - 1});
  }

  void narrow_range(int id, const Bound& bound) {
    const Variable& variable = variables_[id];
    if (!variable.words.empty()) return;
    Interval units = units_[id];
    narrow(units, bound.comparison, variable.units_of(bound.limit.reach(reach_)));
    if (units.is_empty() && variable.role == Role::index) return;
    if (units.is_empty()) {
      fail_at(variable.place, say("no value of {} keeps its limits",
                                  "제한을 만족하는 {}의 값이 없습니다", variable.title()));
    }
    units_[id] = units;
    reach_[id] = {units.low * variable.meaning_of(1), units.high * variable.meaning_of(1)};
  }

  // Those that are no bounds, and may still limit a variable: N*M <= 100, or sum N <= 100.
  [[nodiscard]] std::vector<Relation> indirect_limits() const {
    std::vector<Relation> relations;
    for (const Variable& variable : variables_) {
      for (const Rule& rule : variable.conditions) {
        if (rule.guards.empty()) relations.push_back(rule.relation);
      }
    }
    for (const Sum& sum : description_.sums) {
      if (sum.comparison > Comparison::equal || sum.term.reach(reach_).low < 0) continue;
      relations.push_back({sum.term, Comparison::at_most, sum.limit});
    }
    return relations;
  }

  // The least value from which on the relation cannot hold, if there is one.
  [[nodiscard]] std::optional<Real> first_beyond(int id, const Relation& relation) const {
    std::vector<Interval> reach = reach_;
    const auto may_reach = [&](Real value) {
      reach[id].low = value;
      return may_hold(relation.left.reach(reach), relation.comparison, relation.right.reach(reach));
    };
    Real beyond = std::min(kLargestNumber, reach[id].high);
    if (may_reach(beyond)) return std::nullopt;
    for (int bit = 62; bit >= 0; --bit) {
      const Real step = std::ldexp(Real{1}, bit);
      if (!may_reach(beyond - step)) beyond -= step;
    }
    return beyond;
  }

  void close_open_ranges() {
    for (const Relation& relation : indirect_limits()) {
      for (const int id : relation.left.then(Operation::add, relation.right).variables()) {
        if (std::isinf(reach_[id].low) || !std::isinf(reach_[id].high)) continue;
        if (const std::optional<Real> beyond = first_beyond(id, relation)) {
          narrow_range(id, {Comparison::less, Expression::of_constant(*beyond)});
        }
      }
    }
  }

  static void settle_range(Variable& variable, const Interval& units) {
    if (variable.role == Role::index) return;
    if (std::isinf(units.low) || std::isinf(units.high)) {
      const Message end = std::isinf(units.high) ? say("upper", "상한") : say("lower", "하한");
      fail_at(variable.place, say("{0} has no {1} limit; give it one, as in `1 <= {0} <= 100`",
                                  "{0}의 {1}이 없습니다. `1 <= {0} <= 100`처럼 범위를 쓰세요",
                                  variable.title(), end));
    }
    if (units.low < -kLargestNumber - 1 || units.high > kLargestNumber) {
      fail_at(
          variable.place,
          say("{} may not fit in 64 bits; a longer number is `string 1..100 of 1-9`",
              "{}의 값이 64비트를 넘을 수 있습니다. 더 긴 수는 `string 1..100 of 1-9`처럼 쓰세요",
              variable.title()));
    }
    variable.range = {static_cast<Number>(units.low), static_cast<Number>(units.high)};
  }

  void note_what_is_used() {
    for_each_expression(description_, [&](const Expression& expression) {
      for (const Step& step : expression.steps) {
        description_.has_decimals |= step.decimals > 0;
        if (step.variable == kNone || step.operation == Operation::variable) continue;
        int& subscripts = variables_[step.variable].subscripts;
        if (subscripts == 0) description_.subscripted.push_back(step.variable);
        subscripts = std::max(subscripts, step.operation == Operation::cell ? 2 : 1);
      }
    });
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

  // As a field's width is for the places in it.
  [[nodiscard]] bool is_counted_up_to(int id) const {
    const std::size_t depth = variables_[id].scope.size();
    const auto is_below = [&](const Bound& bound) {
      return bound.comparison < Comparison::equal && bound.limit.mentions(id);
    };
    return depth == (description_.has_case_count ? 1U : 0U) &&
           std::ranges::any_of(variables_, [&](const Variable& inner) {
             return inner.scope.size() > depth && std::ranges::any_of(inner.bounds, is_below);
           });
  }

  void mark_extents() {
    const std::vector<Relation> relations = indirect_limits();
    for (int id = 0; id < std::ssize(variables_); ++id) {
      Variable& variable = variables_[id];
      if (variable.role == Role::index || !variable.words.empty() || variable.decimals > 0 ||
          !(variable.is_size || is_counted_up_to(id))) {
        continue;
      }
      Real ceiling = reach_[id].high;
      for (const Relation& relation : relations) {
        ceiling = std::min(ceiling, first_beyond(id, relation).value_or(kInfinity) - 1);
      }
      variable.ceiling = static_cast<Number>(std::max(ceiling, reach_[id].low));
    }
  }

  Description description_;
  std::vector<Variable>& variables_;
  std::vector<Limit> limits_;
  // Each variable's values, and what they mean.
  std::vector<Interval> units_;
  std::vector<Interval> reach_;
};

}  // namespace

Description analysed(Declarations declared) {
  return Analysis(declared).run(declared.fixed_places);
}

}  // namespace upsolve::description
