#include <algorithm>

#include "algo/distinct.hpp"
#include "input/description/analysis.hpp"

namespace upsolve::description {
namespace {

using text::say;

// As N+1 is for N, which their ranges alone do not show.
bool is_always_past(const FixedPlace& fixed, std::span<const Interval> reach) {
  if (fixed.subscript.reach(reach).low > fixed.count.reach(reach).high) return true;
  const auto is_past_at = [&](Real Interval::*end) {
    std::vector<Interval> ends;
    for (const Interval& range : reach) ends.push_back({range.*end, range.*end});
    return fixed.subscript.reach(ends).low > fixed.count.reach(ends).high;
  };
  return algo::distinct(fixed.subscript.variables()) == algo::distinct(fixed.count.variables()) &&
         is_past_at(&Interval::low) && is_past_at(&Interval::high);
}

void require_there(const FixedPlace& fixed, std::span<const Interval> reach) {
  const Interval places = fixed.subscript.reach(reach);
  if ((fixed.is_conditional ? places.high : places.low) < 1 && fixed.subscript != fixed.count) {
    fail_at(fixed.place, say("places count from 1, and this can be less",
                             "위치는 1부터 세는데, 이 값은 그보다 작을 수 있습니다"));
  }
  if (is_always_past(fixed, reach)) {
    fail_at(fixed.place, say("this is past the last place", "마지막 위치보다 뒤입니다"));
  }
}

void require_sound(const Variable& variable, std::span<const Interval> reach) {
  for (const auto& [place, relation, guards] : variable.conditions) {
    if (guards.empty() ||
        may_hold(relation.left.reach(reach), relation.comparison, relation.right.reach(reach))) {
      continue;
    }
    fail_at(place,
            say("this is outside the range of {0}; widen that, and limit the other values "
                "apart, as in `{0}[i][j] >= 1 if i != j`",
                "{0}의 범위를 벗어납니다. 범위를 넓히고, 나머지 값은 `{0}[i][j] >= 1 if i != "
                "j`처럼 따로 제한하세요",
                variable.title()));
  }
  for (const Quota& quota : variable.quotas) {
    if (variable.decimals > 0) {
      fail_at(quota.place, say("decimals cannot be counted", "소수의 개수는 정할 수 없습니다"));
    }
    if (variable.range.low <= quota.value && quota.value <= variable.range.high) continue;
    fail_at(quota.place,
            say("this is outside the range of {}", "{}의 범위를 벗어납니다", variable.title()));
  }
  if (variable.order && !std::ranges::is_sorted(variable.meanings)) {
    fail_at(variable.place, say("to be put in order, digits have to be listed from the lowest",
                                "순서를 정하려면 숫자를 작은 것부터 나열해야 합니다"));
  }
}

}  // namespace

void require_sound(const Description& description, std::span<const FixedPlace> fixed_places,
                   std::span<const Interval> reach) {
  for (const FixedPlace& fixed : fixed_places) require_there(fixed, reach);
  for (const Variable& variable : description.variables) require_sound(variable, reach);
}

}  // namespace upsolve::description
