#include "input/description/claims.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "input/description/modifiers.hpp"
#include "input/description/resolver.hpp"

namespace upsolve::description {
namespace {

using Role = Variable::Role;
using text::say;

constexpr std::size_t kMostSums = 50;

// A claim as it is seen when one value is chosen.
struct Interpretation {
  Resolver resolver;
  Rule rule;
};

bool is_first_cell(const Name* name) {
  return !name->subscripts.empty() && std::ranges::all_of(name->subscripts, [](const Formula& it) {
    return it.expression == Expression::of_constant(1);
  });
}

// Any of the cells that a rule names may be the last to be chosen, so each has an interpretation.
// One that is null is for a rule that names none.
std::vector<const Name*> anchors_in(const std::vector<const Claim*>& claims, int id,
                                    Declarations& declared) {
  const Resolver probe(declared, declared.at(id));
  std::vector<const Name*> anchors;
  for (const Claim* const claim : claims) {
    for (const Formula* const side : {&claim->left, &claim->right}) {
      for (const Name& name : side->names) {
        const bool has_place = !name.subscripts.empty() || name.zone != Zone::all ||
                               name.text != declared.variable(id).name;
        if (has_place && probe.is_latest(name)) anchors.push_back(&name);
      }
    }
  }
  if (!std::ranges::all_of(anchors, is_first_cell)) std::erase_if(anchors, is_first_cell);
  if (anchors.empty()) anchors.push_back(nullptr);
  return anchors;
}

// As `1 <= i <= N` does after a limit on A[i].
bool always_holds(const Relation& guard, const Description& description) {
  const auto is_within = [&](const Expression& lower, const Expression& upper) {
    return std::ranges::any_of(description.repeats, [&](const Repeat& repeat) {
      return (upper.lone_variable() == repeat.index && lower == Expression::of_constant(1)) ||
             (lower.lone_variable() == repeat.index && upper == repeat.count);
    });
  };
  return (guard.comparison == Comparison::at_most && is_within(guard.left, guard.right)) ||
         (guard.comparison == Comparison::at_least && is_within(guard.right, guard.left));
}

// Where the input has an i of its own, A[i] in a limit is still every value.
bool is_about(const Rule& rule, int id, const Variable& variable) {
  if (variable.name != "i" && variable.name != "j") return rule.last_variable() == id;
  const Expression both = rule.relation.left.then(Operation::add, rule.relation.right);
  return std::ranges::count(both.variables(), id) > 0;
}

// None unless the variable is the last of the claims to be known.
std::vector<Interpretation> interpretations_at(int id, const std::vector<const Claim*>& claims,
                                               Declarations& declared) {
  std::vector<Interpretation> interpretations;
  for (const Name* const anchor : anchors_in(claims, id, declared)) {
    Resolver resolver(declared, declared.at(id));
    if (anchor != nullptr) resolver.anchor(*anchor);
    std::vector<Relation> relations;
    for (const Claim* const claim : claims) {
      const std::optional<Relation> relation = resolver.relation(*claim);
      if (!relation) return {};
      relations.push_back(*relation);
    }
    Rule rule{claims[0]->left.place, relations[0], resolver.guards()};
    rule.guards.insert(rule.guards.end(), relations.begin() + 1, relations.end());
    std::erase_if(rule.guards,
                  [&](const Relation& guard) { return always_holds(guard, declared.description); });
    if (!is_about(rule, id, declared.variable(id))) return {};
    interpretations.push_back({std::move(resolver), std::move(rule)});
  }
  return interpretations;
}

// What `A[i+1]` is past `A[i]`.
std::optional<Real> offset_of(const Formula& side) {
  if (!side.is_name() || side.names[0].subscripts.size() != 1) return std::nullopt;
  const Formula& subscript = side.names[0].subscripts[0];
  if (subscript.names.size() != 1 || subscript.names[0].text != "i") return std::nullopt;
  Values values(1);
  const Real offset = subscript.expression.value(values);
  values.latest[0] = 1;
  return subscript.expression.value(values) == offset + 1 ? std::optional(offset) : std::nullopt;
}

// A[i] < A[i+1] is `increasing`, which leaves room for the values to come.
std::optional<Comparison> order_in(const Claim& claim, const Variable& variable) {
  const std::optional<Real> left = offset_of(claim.left);
  const std::optional<Real> right = offset_of(claim.right);
  if (!left || !right || std::abs(*left - *right) != 1 || std::min(*left, *right) > 0 ||
      claim.left.names[0].text != claim.right.names[0].text || variable.sides > 1 ||
      variable.series != variable.scope.back() || claim.comparison == Comparison::equal ||
      claim.comparison == Comparison::unequal) {
    return std::nullopt;
  }
  return *left > *right ? claim.comparison : flipped(claim.comparison);
}

// In `sum len(S)`, a length that comes before the strings would be added once for all of them.
bool is_added_for_each(const Formula& term, int id, const Declarations& declared) {
  const Variable& last = declared.description.variables[id];
  return std::ranges::all_of(term.names, [&](const Name& name) {
    return std::ranges::any_of(declared.all_named(name), [&](int named) {
      const Variable& own = declared.description.variables[named];
      return named <= id || std::ssize(own.scope) <= std::ssize(last.scope) + 1;
    });
  });
}

// The variables at which all of the claims become known: one, unless names are used again.
std::map<int, std::vector<Interpretation>> meetings_of(const std::vector<const Claim*>& claims,
                                                       const Constraint& constraint,
                                                       Declarations& declared) {
  std::map<int, std::vector<Interpretation>> meetings;
  std::vector<int> ids;
  for (int id = 0; id < declared.variable_count(); ++id) {
    if (declared.variable(id).role == Role::index) continue;
    std::vector<Interpretation> interpretations = interpretations_at(id, claims, declared);
    if (interpretations.empty()) continue;
    meetings.emplace(id, std::move(interpretations));
    ids.push_back(id);
  }
  ids = nearest(ids, constraint, declared);
  std::erase_if(meetings, [&](const auto& it) { return std::ranges::count(ids, it.first) == 0; });
  return meetings;
}

}  // namespace

std::vector<int> nearest(std::vector<int> ids, const Constraint& constraint,
                         const Declarations& declared) {
  const auto is_far = [&](int id) {
    const std::int64_t line = declared.description.variables[id].place.line;
    return line < constraint.first_line || line > constraint.last_line;
  };
  if (!std::ranges::all_of(ids, is_far)) std::erase_if(ids, is_far);
  return ids;
}

bool add_claim(const Claim& claim, const std::vector<Claim>& conditions,
               const Constraint& constraint, Declarations& declared) {
  std::vector<const Claim*> claims{&claim};
  for (const Claim& condition : conditions) claims.push_back(&condition);
  std::map<int, std::vector<Interpretation>> meetings = meetings_of(claims, constraint, declared);
  for (auto& [id, interpretations] : meetings) {
    for (Interpretation& interpretation : interpretations) {
      interpretation.resolver.confirm(!conditions.empty());
    }
    const std::optional<Comparison> order = conditions.empty() && interpretations.size() == 2
                                                ? order_in(claim, declared.variable(id))
                                                : std::nullopt;
    if (order) {
      apply({Modifier::Kind::order, *order, claim.left.place}, id, declared);
    } else {
      for (Interpretation& interpretation : interpretations) {
        declared.add(std::move(interpretation.rule));
      }
    }
  }
  return !meetings.empty();
}

void add_sum(const Term& sum, Comparison comparison, const Term& limit,
             const Constraint& constraint, Declarations& declared) {
  const Position& place = sum.formula.place;
  // Negated, the term has to be a number.
  Claim claim{sum.formula, Comparison::equal, {place, Expression::of_constant(0)}};
  claim.left.expression = claim.left.expression.then(Operation::negate);
  std::map<int, std::vector<Interpretation>> meetings = meetings_of({&claim}, constraint, declared);
  std::vector<Sum>& sums = declared.description.sums;
  const Message refusal = say("this cannot be added up", "합을 구할 수 없습니다");
  if (meetings.empty() || sums.size() > kMostSums) fail_at(place, refusal);
  const auto first = static_cast<int>(sums.size());
  for (auto& [id, interpretations] : meetings) {
    const Variable& variable = declared.variable(id);
    interpretations[0].resolver.confirm();
    const auto is_a_row = [&](const Name& name) {
      return name.text == variable.name && name.subscripts.size() == 1 && variable.sides > 1;
    };
    if (!interpretations[0].rule.guards.empty() ||
        std::ranges::any_of(sum.formula.names, is_a_row)) {
      fail_at(place, say("a sum is over a whole array, and not over a part of it",
                         "합은 배열 전체에 대해서만 구할 수 있습니다"));
    }
    if (!is_added_for_each(sum.formula, id, declared)) {
      fail_at(place, say("these strings all have one length; limit its product with their number",
                         "이 문자열들은 길이가 모두 같습니다. 길이와 개수의 곱을 제한하세요"));
    }
    const int repeat = sum.is_over_cases
                           ? innermost_repeat(variable.scope, variable.scope.empty() ? 0 : 1)
                           : variable.series;
    if (repeat == kNone) {
      fail_at(place, say("a sum is over an array or a repeat, and this is in neither",
                         "합은 배열이나 반복에 대해 구하는데, 이 값은 어느 쪽에도 없습니다"));
    }
    Resolver outside(declared, declared.before(repeat));
    const std::optional<Expression> bound = outside.number(limit.formula);
    if (!bound || limit.is_sum) {
      fail_at(limit.formula.place, say("the limit of a sum must be known before its terms",
                                       "합의 제한은 더할 값보다 먼저 정해져야 합니다"));
    }
    outside.confirm();
    Expression term = interpretations[0].rule.relation.left;
    term.steps.pop_back();
    const auto total =
        std::ranges::find(sums.begin() + first, sums.end(), repeat, &Sum::repeat) - sums.begin();
    sums.push_back({place, term, comparison, *bound, repeat,
                    interpretations[0].rule.last_variable(), static_cast<int>(total)});
  }
}

}  // namespace upsolve::description
