#include "input/description/ledger.hpp"

#include <algorithm>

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

void Ledger::enter(int repeat, Number count) {
  turn_counts_[repeat] = count;
  for (const int id : tracked_) {
    if (description_.variables[id].series == repeat) series_[id] = {};
  }
  for (std::size_t i = 0; i < totals_.size(); ++i) {
    if (description_.sums[i].repeat == repeat) totals_[i] = 0;
  }
}

void Ledger::start_turn(int repeat, Number turn) {
  values_.latest[description_.repeats[repeat].index] = static_cast<Real>(turn);
}

bool Ledger::is_complete(int repeat) const {
  for (std::size_t i = 0; i < totals_.size(); ++i) {
    const Sum& sum = description_.sums[i];
    if (sum.repeat == repeat && !holds(totals_[i], sum.comparison, value_of(sum.limit))) {
      return false;
    }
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

Interval Ledger::within_bounds(int variable) const {
  const Variable& own = description_.variables[variable];
  Interval units{static_cast<Real>(own.range.low), static_cast<Real>(own.range.high)};
  for (const Bound& bound : own.bounds) {
    narrow(units, bound.comparison, own.units_of(point(value_of(bound.limit))));
  }
  return units;
}

Interval Ledger::terms_to_come(const Sum& sum) const {
  const std::optional<Number> left = progress_of(sum.variable, sum.repeat).left;
  if (!left) return {sum.reach.low < 0 ? -kInfinity : 0, sum.reach.high > 0 ? kInfinity : 0};
  if (*left == 0) return {0, 0};
  return {static_cast<Real>(*left) * sum.reach.low, static_cast<Real>(*left) * sum.reach.high};
}

std::optional<Range> Ledger::stated_range(int variable) const {
  return range_of(within_bounds(variable));
}

std::optional<Range> Ledger::open_range(int variable) const {
  const Variable& own = description_.variables[variable];
  Interval units = within_bounds(variable);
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
  for (std::size_t i = 0; i < totals_.size(); ++i) {
    const Sum& sum = description_.sums[i];
    if (sum.term.lone_variable() != variable || !own.words.empty()) continue;
    const Real room = value_of(sum.limit) - totals_[i];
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
    const auto so_far = static_cast<Real>(count(quota.letter));
    if (so_far > value_of(quota.most)) return false;
    owed += std::max<Real>(0, value_of(quota.least) - so_far);
  }
  return owed <= static_cast<Real>(left);
}

bool Ledger::try_value(int variable, Number value) {
  const Variable& own = description_.variables[variable];
  description_.assign(values_, variable, value);
  for (const Relation& condition : own.conditions) {
    if (!holds(value_of(condition.left), condition.comparison, value_of(condition.right))) {
      return false;
    }
  }
  if (is_tracked(own) &&
      !can_finish(variable, value, progress_of(variable, own.series).left.value_or(0))) {
    return false;
  }
  for (std::size_t i = 0; i < totals_.size(); ++i) {
    const Sum& sum = description_.sums[i];
    if (sum.variable != variable) continue;
    const Real total = totals_[i] + value_of(sum.term);
    const Interval rest = terms_to_come(sum);
    if (!may_hold({total + rest.low, total + rest.high}, sum.comparison,
                  point(value_of(sum.limit)))) {
      return false;
    }
  }

  for (std::size_t i = 0; i < totals_.size(); ++i) {
    if (description_.sums[i].variable == variable) {
      totals_[i] += value_of(description_.sums[i].term);
    }
  }
  if (is_tracked(own)) {
    series_[variable].values.push_back(value);
    ++series_[variable].counts[value];
  }
  return true;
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
