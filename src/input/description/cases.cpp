// Tells test cases from the turns of any other repeat.
#include <algorithm>

#include "input/description/analysis.hpp"

namespace upsolve::description {

bool has_independent_cases(const Description& description, std::span<const Interval> reach) {
  const std::vector<Node>& top = description.root.children;
  if (top.size() != 2 || top[0].children.size() != 1 ||
      top[0].children[0].kind != Node::Kind::value || top[1].kind != Node::Kind::group ||
      description.repeats.empty()) {
    return false;
  }
  const Repeat& cases = description.repeats.front();
  const auto is_about_all = [&](const Expression& expression) {
    return expression.mentions(0) || expression.mentions(cases.index);
  };
  const auto relates_all = [&](const Relation& relation) {
    return is_about_all(relation.left) || is_about_all(relation.right);
  };
  const auto ties = [&](const Rule& rule) {
    return relates_all(rule.relation) || std::ranges::any_of(rule.guards, relates_all);
  };
  const auto ties_cases = [&](const Variable& variable) {
    return std::ranges::any_of(variable.bounds, is_about_all, &Bound::limit) ||
           std::ranges::any_of(variable.conditions, ties) ||
           std::ranges::any_of(variable.quotas, is_about_all, &Quota::least) ||
           std::ranges::any_of(variable.quotas, is_about_all, &Quota::most);
  };
  const auto needs_all = [&](const Sum& sum) {
    // Leaving out a case must not break it.
    const bool holds_for_any =
        sum.comparison <= Comparison::at_most
            ? sum.reach.low >= 0
            : sum.comparison >= Comparison::at_least && sum.reach.low >= 0 &&
                  holds(sum.reach.low, sum.comparison, sum.limit.reach(reach).high);
    return is_about_all(sum.term) || is_about_all(sum.limit) || (sum.repeat == 0 && !holds_for_any);
  };
  const Variable& count = description.variables.front();
  return cases.is_called_cases && cases.count.lone_variable() == 0 && count.words.empty() &&
         count.decimals == 0 && count.range.low <= 1 && count.range.high >= 1 &&
         std::ranges::none_of(description.variables, ties_cases) &&
         std::ranges::none_of(description.sums, needs_all) &&
         std::ranges::count_if(description.repeats, is_about_all, &Repeat::count) == 1;
}

}  // namespace upsolve::description
