#include "input/description/ledger.hpp"

#include <algorithm>
#include <cmath>

namespace upsolve::description {
namespace {

bool is_tracked(const Variable& variable) {
  return variable.is_distinct || variable.order || variable.is_balanced || !variable.quotas.empty();
}

std::optional<Range> range_of(const Interval& units) {
  if (units.is_empty()) return std::nullopt;
  return Range{static_cast<Number>(units.low), static_cast<Number>(units.high)};
}

Interval point(Real value) { return {value, value}; }

}  // namespace

Real combinations_of(const std::vector<Range>& ranges) {
  Real product = 1;
  for (const Range& range : ranges) {
    product *= static_cast<Real>(range.high) - static_cast<Real>(range.low) + 1;
  }
  return product;
}

Number Ledger::Series::count(Number value) const {
  const auto found = counts.find(value);
  return found != counts.end() ? found->second : 0;
}

Ledger::Ledger(const Description& description)
    : description_(description),
      values_(description.variables.size()),
      turn_counts_(description.repeats.size()),
      series_(description.variables.size()),
      totals_(description.sums.size()) {
  for (int id = 0; id < std::ssize(description.variables); ++id) {
    if (is_tracked(description.variables[id])) tracked_.push_back(id);
  }
}

Real Ledger::tidied(Real value) const {
  constexpr Real kSteps = 1e13L;
  constexpr Real kLargestTidied = 1e5L;
  const bool is_tidied = description_.has_decimals && std::abs(value) < kLargestTidied;
  return is_tidied ? std::round(value * kSteps) / kSteps : value;
}

bool Ledger::all_hold(std::span<const Relation> relations) const {
  return std::ranges::all_of(relations, [&](const Relation& relation) {
    return holds(value_of(relation.left), relation.comparison, value_of(relation.right));
  });
}

bool Ledger::keeps(const Rule& rule) const {
  return !all_hold(rule.guards) || all_hold({&rule.relation, 1});
}

bool Ledger::keeps(const Sum& sum) const {
  return holds(total_of(sum), sum.comparison, value_of(sum.limit));
}

std::optional<Number> Ledger::latest_of(int variable) const {
  const std::vector<Number>& values = series_[variable].values;
  return values.empty() ? std::nullopt : std::optional(values.back());
}

void Ledger::enter(int repeat, Number count) {
  description_.enter(values_, repeat);
  turn_counts_[repeat] = count;
  for (const int id : tracked_) {
    if (description_.variables[id].series == repeat) series_[id] = {};
  }
  for (std::size_t i = 0; i < totals_.size(); ++i) {
    if (description_.sums[i].repeat == repeat) totals_[i] = 0;
  }
}

bool Ledger::is_complete(int repeat) const {
  for (const Sum& sum : description_.sums) {
    if (sum.repeat == repeat && !keeps(sum)) return false;
  }
  return std::ranges::all_of(tracked_, [&](int id) {
    return description_.variables[id].series != repeat || can_finish(id, std::nullopt, 0);
  });
}

Progress Ledger::progress_of(int variable, int repeat) const {
  const Variable& own = description_.variables[variable];
  if (repeat == kNone || (own.scope.back() != repeat && own.series != repeat)) return {};
  Number done = 0;
  Number total = 1;
  for (auto block = own.scope.rbegin(); *block >= 0; ++block) {
    const Real turn = values_.latest[description_.repeats[*block].index];
    done += (static_cast<Number>(turn) - 1) * total;
    total *= turn_counts_[*block];
    if (*block == repeat) return {done, total - done - 1};
  }
  return {};
}

Interval Ledger::within_bounds(int variable, int first_unknown) const {
  const Variable& own = description_.variables[variable];
  Interval units{static_cast<Real>(own.range.low), static_cast<Real>(own.range.high)};
  for (const Bound& bound : own.bounds) {
    if (bound.limit.last_variable() >= first_unknown) continue;
    narrow(units, bound.comparison, own.units_of(point(value_of(bound.limit))));
  }
  return units;
}

void Ledger::narrow_locally(const Variable& variable, Interval& units) const {
  for (const auto& [bound, guards] : variable.local_bounds) {
    if (!all_hold(guards)) continue;
    narrow(units, bound.comparison, variable.units_of(point(value_of(bound.limit))));
  }
}

std::vector<Range> Ledger::ranges_ahead(int variable) const {
  const Variable& own = description_.variables[variable];
  std::vector<Range> ranges(progress_of(variable, own.series).left.value_or(0) + 1, own.range);
  if (own.local_bounds.empty()) return ranges;
  Ledger ahead = *this;
  for (std::size_t place = 0; place < ranges.size(); ++place) {
    auto rest = static_cast<Number>(place);
    for (auto block = own.scope.rbegin(); block != own.scope.rend() && *block >= own.series;
         ++block) {
      const Number turn = rest % turn_counts_[*block] + 1;
      ahead.values_.latest[description_.repeats[*block].index] = static_cast<Real>(turn);
      rest /= turn_counts_[*block];
    }
    Interval units{static_cast<Real>(own.range.low), static_cast<Real>(own.range.high)};
    ahead.narrow_locally(own, units);
    ranges[place] = range_of(units).value_or(own.range);
  }
  return ranges;
}

std::vector<Range> Ledger::ranges_of_row(const std::vector<int>& row, int repeat, int first) const {
  std::vector<Range> ranges;
  for (const int id : row) {
    const Variable& own = description_.variables[id];
    if (own.scope.back() != repeat || own.role == Variable::Role::length) return {};
    ranges.push_back(range_of(within_bounds(id, first)).value_or(Range{0, -1}));
  }
  return ranges;
}

// There can be no more rows that differ than their values have combinations.
Real Ledger::room_for_rows(int count) const {
  Real room = kInfinity;
  const auto limit_by = [&](const std::vector<int>& row, int repeat) {
    const Repeat& rows = description_.repeats[repeat];
    if (rows.count.lone_variable() != count || description_.variables[rows.index].scope.size() !=
                                                   description_.variables[count].scope.size() + 1) {
      return;
    }
    const std::vector<Range> ranges = ranges_of_row(row, repeat, count);
    if (!ranges.empty()) room = std::min(room, combinations_of(ranges));
  };
  for (int repeat = 0; repeat < std::ssize(description_.repeats); ++repeat) {
    for (const auto& row : description_.repeats[repeat].distinct_rows) limit_by(row, repeat);
  }
  for (const int id : tracked_) {
    const Variable& own = description_.variables[id];
    if (own.is_distinct) limit_by({id}, own.series);
  }
  return room;
}

Interval Ledger::terms_to_come(const Sum& sum) const {
  const std::optional<Number> left = progress_of(sum.variable, sum.repeat).left;
  if (!left || std::ranges::count(description_.sums, sum.total, &Sum::total) > 1) {
    return {sum.reach.low < 0 ? -kInfinity : 0, sum.reach.high > 0 ? kInfinity : 0};
  }
  if (*left == 0) return {0, 0};
  return {static_cast<Real>(*left) * sum.reach.low, static_cast<Real>(*left) * sum.reach.high};
}

std::optional<Range> Ledger::stated_range(int variable) const {
  return range_of(within_bounds(variable, variable));
}

std::optional<Range> Ledger::open_range(int variable) const {
  const Variable& own = description_.variables[variable];
  Interval units = within_bounds(variable, variable);
  narrow_locally(own, units);
  if (own.is_size && own.words.empty() && own.decimals == 0) {
    narrow(units, Comparison::at_most, point(room_for_rows(variable)));
  }
  if (own.order) {
    const std::vector<Number>& earlier = series_[variable].values;
    if (!earlier.empty()) narrow(units, *own.order, point(static_cast<Real>(earlier.back())));
    const bool is_strict = own.is_distinct || !holds(0, *own.order, 0);
    const Real left = is_strict ? progress_of(variable, own.series).left.value_or(0) : 0;
    if (*own.order > Comparison::equal) {
      narrow(units, Comparison::at_most, point(static_cast<Real>(own.range.high) - left));
    } else {
      narrow(units, Comparison::at_least, point(static_cast<Real>(own.range.low) + left));
    }
  }
  for (const Sum& sum : description_.sums) {
    if (sum.term.lone_variable() != variable || !own.words.empty()) continue;
    const Real room = value_of(sum.limit) - total_of(sum);
    const Interval rest = terms_to_come(sum);
    narrow(units, sum.comparison, own.units_of({room - rest.high, room - rest.low}));
  }
  return range_of(units);
}

bool Ledger::can_finish(int variable, std::optional<Number> next, Number left) const {
  const Variable& own = description_.variables[variable];
  const auto count = [&](Number value) {
    return series_[variable].count(value) + (next == value ? 1 : 0);
  };
  if (own.is_distinct && next && count(*next) > 1) return false;
  if (own.is_balanced && (count(0) < count(1) || count(0) - count(1) > left)) return false;
  Real owed = 0;
  for (const Quota& quota : own.quotas) {
    const auto so_far = static_cast<Real>(count(quota.value));
    if (so_far > value_of(quota.most)) return false;
    owed += std::max<Real>(0, value_of(quota.least) - so_far);
  }
  return owed <= static_cast<Real>(left);
}

bool Ledger::try_value(int variable, Number value) {
  const Variable& own = description_.variables[variable];
  description_.assign(values_, variable, value);
  for (const Rule& condition : own.conditions) {
    if (!keeps(condition)) return false;
  }
  if (is_tracked(own) &&
      !can_finish(variable, value, progress_of(variable, own.series).left.value_or(0))) {
    return false;
  }
  for (const Sum& sum : description_.sums) {
    if (sum.variable != variable) continue;
    const Real total = tidied(total_of(sum) + value_of(sum.term));
    const Interval rest = terms_to_come(sum);
    if (!may_hold({tidied(total + rest.low), tidied(total + rest.high)}, sum.comparison,
                  point(value_of(sum.limit)))) {
      return false;
    }
  }
  record(variable, value);
  return true;
}

void Ledger::record(int variable, Number value) {
  description_.assign(values_, variable, value);
  for (const Sum& sum : description_.sums) {
    if (sum.variable == variable) totals_[sum.total] = tidied(total_of(sum) + value_of(sum.term));
  }
  if (!is_tracked(description_.variables[variable])) return;
  series_[variable].values.push_back(value);
  ++series_[variable].counts[value];
}

Ledger::Mark Ledger::mark() const {
  Mark mark{std::vector<std::size_t>(tracked_.size()), totals_};
  std::ranges::transform(tracked_, mark.lengths.begin(),
                         [&](int id) { return series_[id].values.size(); });
  return mark;
}

void Ledger::rewind(const Mark& mark) {
  totals_ = mark.totals;
  for (std::size_t i = 0; i < tracked_.size(); ++i) {
    for (Series& series = series_[tracked_[i]]; series.values.size() > mark.lengths[i];
         series.values.pop_back()) {
      --series.counts[series.values.back()];
    }
  }
}

}  // namespace upsolve::description
