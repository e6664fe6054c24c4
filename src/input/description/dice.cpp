#include "input/description/dice.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <set>

#include "input/description/graphs.hpp"

namespace upsolve::description {
namespace {

using Unsigned = std::uint64_t;

Unsigned width_of(const Range& range) {
  return static_cast<Unsigned>(range.high) - static_cast<Unsigned>(range.low);
}

// The part of the range that is within `distance` of one of its values.
Range around(const Range& range, Number centre, Number distance) {
  const auto within = [&](const Range& side) {
    return static_cast<Number>(std::min<Unsigned>(width_of(side), distance));
  };
  return {centre - within({range.low, centre}), centre + within({centre, range.high})};
}

// So that a grid has about as many cells as an array of this size has values, ten times over.
int most_turns_for(const Description& description, int size) {
  constexpr int kSmall = 10;
  std::ptrdiff_t depth = 1;
  for (const Variable& variable : description.variables) {
    const int first = description.has_case_count ? 1 : 0;
    depth =
        std::max(depth, std::ranges::count_if(variable.scope, [&](int id) { return id >= first; }));
  }
  if (size <= kSmall) return size;
  return static_cast<int>(
      std::lround(kSmall * std::pow(1.0 * size / kSmall, 1.0 / static_cast<double>(depth))));
}

}  // namespace

Dice::Dice(const Description& description, algo::Random& random, Spread spread, int size)
    : description_(description),
      random_(random),
      size_(size),
      most_turns_(most_turns_for(description, size)),
      medium_factor_(random.pick(std::array{10, 50, 300, 3000})),
      habits_(description.variables.size()) {
  for (Habit& habit : habits_) {
    habit.spread = spread != Spread::mixed ? spread : static_cast<Spread>(pick(kSpreads));
    habit.percent_same = random.pick(std::array{0, 0, 0, 0, 30, 60, 90});
  }
}

Number Dice::between(Number low, Number high) {
  Unsigned bits = 0;
  for (int i = 0; i < 4; ++i) bits = bits << 16 | static_cast<Unsigned>(random_.between(0, 0xFFFF));
  const Unsigned choices = width_of({low, high}) + 1;
  return static_cast<Number>(static_cast<Unsigned>(low) + (choices == 0 ? bits : bits % choices));
}

Number Dice::near_plainest(const Range& range, Number distance) {
  const Range near = around(range, std::clamp<Number>(0, range.low, range.high), distance);
  return between(near.low, near.high);
}

Number Dice::draw_size(const Range& range) {
  // Now and then more, or a graph would never have many more edges than vertices.
  const Number most = random_.percent(most_turns_ <= 20 ? 15 : 0) ? 3 * most_turns_ : most_turns_;
  const Range near = around(range, range.low, range.low < 1 ? most : most - 1);
  const Number first = between(near.low, near.high);
  return random_.percent(15) ? near.high : std::max(first, between(near.low, near.high));
}

Number Dice::draw_fresh(Spread spread, const Range& range) {
  if (spread == Spread::small) return near_plainest(range, size_ + 2);
  if (spread == Spread::few) return near_plainest(range, 1 + size_ % 2);
  if (spread == Spread::medium) return near_plainest(range, Number{size_} * medium_factor_);
  if (spread == Spread::ends && random_.percent(90)) {
    const Number end = random_.percent(65) ? range.high : range.low;
    const Range near = around(range, end, random_.percent(60) ? 0 : 3);
    return between(near.low, near.high);
  }
  if (random_.percent(70)) return between(range.low, range.high);
  // Each number of digits alike, and often a round number, where types and formulas give out.
  const int base = random_.percent(50) ? 2 : 10;
  const auto most = static_cast<Number>(width_of(range) / 2 / base);
  std::vector<Number> powers{base};
  while (powers.back() <= most) powers.push_back(powers.back() * base);
  const Number power = random_.pick(powers);
  const Number round = power + random_.between(-1, 1);
  return random_.percent(30) && range.low <= round && round <= range.high
             ? round
             : near_plainest(range, power);
}

Number Dice::draw(int variable, const Range& range) {
  const Variable& own = description_.variables[variable];
  if (description_.has_case_count && variable == 0) return 1;
  if (own.is_size && own.words.empty()) return draw_size(range);
  Habit& habit = habits_[variable];
  const auto fits = [&](Number value) { return range.low <= value && value <= range.high; };
  if (habit.first && fits(*habit.first) && random_.percent(habit.percent_same)) return *habit.first;
  const bool is_number = own.words.empty();
  if (is_number && !drawn_.empty() && random_.percent(8)) {
    const Number echo = random_.pick(drawn_);
    if (fits(echo)) return echo;
  }
  // The places in an array, and a few letters, are worth having all of.
  const bool is_narrow =
      width_of(range) <= static_cast<Unsigned>(most_turns_) && random_.percent(50);
  const Number value = is_narrow ? between(range.low, range.high) : draw_fresh(habit.spread, range);
  if (!habit.first) habit.first = value;
  if (is_number) drawn_.push_back(value);
  return value;
}

std::vector<Number> Dice::draw_distinct(int variable, const Range& range, Number count) {
  const Range near = around(range, std::clamp<Number>(0, range.low, range.high), 2 * count);
  std::vector<Number> spare(width_of(near) + 1);
  for (std::size_t i = 0; i < spare.size(); ++i) spare[i] = near.low + static_cast<Number>(i);
  random_.shuffle(spare);
  const bool is_crowded = width_of(near) == width_of(range);
  std::set<Number> taken;
  std::vector<Number> values;
  while (std::ssize(values) < count && !spare.empty()) {
    Number value = is_crowded ? spare.back() : draw(variable, range);
    // A clash is settled nearby, so that large values stay large.
    const Range room = around(range, value, 2 * count);
    if (!is_crowded && taken.contains(value)) value = between(room.low, room.high);
    for (; taken.contains(value) && !spare.empty(); spare.pop_back()) value = spare.back();
    if (taken.insert(value).second) values.push_back(value);
  }
  return values;
}

std::vector<Number> Dice::plan_series(int variable, const Range& range, Number count,
                                      const Ledger& ledger) {
  const Variable& own = description_.variables[variable];
  std::optional<Comparison> order = own.order;
  if (!order && own.role == Variable::Role::element && own.bounds.empty() && random_.percent(10)) {
    order = random_.percent(50) ? Comparison::at_least : Comparison::at_most;
  }
  std::vector<Number> plan;
  if (own.is_distinct || (order && !holds(0, *order, 0))) {
    plan = draw_distinct(variable, range, count);
  } else if (order || !own.quotas.empty()) {
    const auto is_rationed = [&](Number value) {
      return std::ranges::count(own.quotas, value, &Quota::letter) > 0;
    };
    plan.resize(count);
    for (Number& value : plan) {
      value = draw(variable, range);
      for (int i = 0; i < 20 && is_rationed(value); ++i) value = between(range.low, range.high);
    }
  }
  auto next = plan.begin();
  for (const Quota& quota : own.quotas) {
    const auto room = static_cast<Real>(plan.end() - next);
    const Real least = std::min(room, std::max<Real>(0, ledger.value_of(quota.least)));
    const Real most = std::min(room, std::max(least, ledger.value_of(quota.most)));
    next = std::fill_n(next, between(static_cast<Number>(least), static_cast<Number>(most)),
                       quota.letter);
  }
  if (!own.quotas.empty()) random_.shuffle(plan);
  if (order) std::ranges::sort(plan);
  if (order && *order < Comparison::equal) std::ranges::reverse(plan);
  return plan;
}

void Dice::plan_edges(const Graph& graph, int vertices, int count) {
  Habit& from = habits_[graph.from] = {.is_edge_end = true};
  Habit& to = habits_[graph.to] = {.is_edge_end = true};
  for (const Edge& edge : random_edges(graph, vertices, count, random_)) {
    from.plan.push_back(edge.first + graph.first_vertex);
    to.plan.push_back(edge.second + graph.first_vertex);
  }
}

Number Dice::first_choice(int variable, const Range& range, const Ledger& ledger) {
  Habit& habit = habits_[variable];
  const Progress progress = ledger.progress_of(variable, description_.variables[variable].series);
  if (!progress.left) return draw(variable, range);
  if (progress.done == 0 && !habit.is_edge_end) {
    const Range stated = ledger.stated_range(variable).value_or(range);
    habit.plan = plan_series(variable, stated, std::min(*progress.left + 1, kMostValues), ledger);
  }
  return progress.done < std::ssize(habit.plan) ? habit.plan[progress.done] : draw(variable, range);
}

}  // namespace upsolve::description
