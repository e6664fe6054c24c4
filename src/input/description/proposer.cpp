#include "input/description/proposer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <unordered_set>
#include <utility>

#include "input/description/analysis.hpp"
#include "input/description/graphs.hpp"

namespace upsolve::description {
namespace {

using Fill = problem::Recipe::Fill;

bool is_rationed(const Variable& variable, Number value) {
  return std::ranges::count(variable.quotas, value, &Quota::value) > 0;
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

Proposer::Proposer(const Description& description, algo::Random& random,
                   const problem::Recipe& recipe)
    : description_(description),
      dice_(random.between(0, std::numeric_limits<int>::max())),
      recipe_(recipe),
      size_(std::min<int>(recipe.size, kMostValues)),
      most_turns_(most_turns_for(description, size_)),
      medium_factor_(random.pick(std::array{10, 50, 300, 3000})),
      tendencies_(description.variables.size()),
      decks_(description.repeats.size()) {
  const auto spread = static_cast<Spread>(recipe.family);
  for (Tendency& tendency : tendencies_) {
    tendency.spread = spread != Spread::mixed ? spread : static_cast<Spread>(pick(kSpreads));
    tendency.percent_same = random.pick(std::array{0, 0, 0, 0, 30, 60, 90});
    // Among many values, one in ten is still many.
    if (tendency.percent_same == 90 && size_ > 10) tendency.percent_same = random.between(90, 100);
  }
  if (recipe.fill != Fill::any) aim_high();
}

// Of the few large inputs that there is time for, one has grids that are nearly full, and one has
// them nearly empty.
void Proposer::aim_high() {
  const auto spread = static_cast<Spread>(recipe_.family);
  std::vector<int> leads;
  for (int id = 0; id < std::ssize(tendencies_); ++id) {
    const Variable& own = description_.variables[id];
    if (own.ceiling) leads.insert(leads.end(), {id, kNone});
    if (own.role != Variable::Role::element || recipe_.size <= 10 ||
        (spread != Spread::ends && spread != Spread::small)) {
      continue;
    }
    Number usual = spread == Spread::ends ? own.range.high : own.range.low;
    while (usual > own.range.low && is_rationed(own, usual)) --usual;
    tendencies_[id].first = usual;
    tendencies_[id].percent_same = 97;
  }
  const int lead = leads.empty() || recipe_.fill == Fill::full ? kNone : dice_.pick(leads);
  caps_ = caps_for(description_, size_, recipe_.cases, lead);
}

Number Proposer::draw_extent(int variable, const Range& range) {
  const Number top = range.nearest(caps_[variable]);
  if (recipe_.fill == Fill::full || dice_.percent(65)) return top;
  const Range near = Range{range.low, top}.around(top, std::abs(top / 10) + 1);
  return dice_.in({dice_.percent(50) ? near.low : range.low, top});
}

Number Proposer::draw_size(const Range& range) {
  // Now and then more, or a graph would never have many more edges than vertices.
  const Number most = dice_.percent(most_turns_ <= 20 ? 15 : 0) ? 3 * most_turns_ : most_turns_;
  const Range near = range.around(range.low, range.low < 1 ? most : most - 1);
  const Number first = dice_.in(near);
  return dice_.percent(15) ? near.high : std::max(first, dice_.in(near));
}

Number Proposer::draw_fresh(Spread spread, const Range& range) {
  if (spread == Spread::small) return dice_.in(range.around_plainest(size_ + 2));
  if (spread == Spread::few) return dice_.in(range.around_plainest(1 + size_ % 2));
  if (spread == Spread::medium) {
    return dice_.in(range.around_plainest(Number{size_} * medium_factor_));
  }
  if (spread == Spread::ends && dice_.percent(90)) return dice_.at_end_of(range);
  return dice_.percent(70) ? dice_.in(range) : dice_.scattered_in(range);
}

Number Proposer::draw(int variable, const Range& range) {
  const Variable& own = description_.variables[variable];
  if (description_.has_case_count && variable == 0) return recipe_.cases;
  if (own.ceiling && !caps_.empty()) {
    return dice_.in({range.low, range.nearest(caps_[variable])});
  }
  if (own.is_size && own.words.empty()) return draw_size(range);
  if (is_stuck_) return dice_.in(range);
  Tendency& tendency = tendencies_[variable];
  if (tendency.first && range.holds(*tendency.first) && dice_.percent(tendency.percent_same)) {
    return *tendency.first;
  }
  const bool is_number = own.words.empty();
  if (is_number && !drawn_.empty() && dice_.percent(8)) {
    const Number echo = dice_.pick(drawn_);
    if (range.holds(echo)) return echo;
  }
  // The places in an array, and a few letters, are worth having all of.
  const bool is_narrow =
      range.width() <= static_cast<std::uint64_t>(most_turns_) && dice_.percent(50);
  const Number value = is_narrow ? dice_.in(range) : draw_fresh(tendency.spread, range);
  if (!tendency.first) tendency.first = value;
  if (is_number) drawn_.push_back(value);
  return value;
}

std::vector<Number> Proposer::draw_distinct(int variable, const Range& range, Number count) {
  const Range near = range.around_plainest(2 * count);
  std::vector<Number> spare(near.width() + 1);
  for (std::size_t i = 0; i < spare.size(); ++i) spare[i] = near.low + static_cast<Number>(i);
  dice_.shuffle(spare);
  if (near.width() == range.width()) {
    spare.resize(std::min(std::ssize(spare), count));
    return spare;
  }
  std::unordered_set<Number> taken;
  std::vector<Number> values;
  while (std::ssize(values) < count && !spare.empty()) {
    Number value = draw(variable, range);
    // A clash is settled nearby, so that large values stay large.
    const Range room = range.around(value, 2 * count);
    if (taken.contains(value)) value = dice_.in(room);
    for (; taken.contains(value) && !spare.empty(); spare.pop_back()) value = spare.back();
    if (taken.insert(value).second) values.push_back(value);
  }
  return values;
}

// Puts each value that is counted in as many places as it may have, where other rules let it be.
void Proposer::ration(int variable, const Ledger& ledger, std::vector<Number>& plan) {
  const std::vector<Range> ranges = ledger.ranges_ahead(variable);
  std::vector<std::size_t> free(plan.size());
  std::iota(free.begin(), free.end(), 0);
  dice_.shuffle(free);
  for (const Quota& quota : description_.variables[variable].quotas) {
    const auto is_forced = [&](const Range& range) {
      return range.low == quota.value && range.high == quota.value;
    };
    const auto forced = static_cast<Real>(std::ranges::count_if(ranges, is_forced));
    const auto room = static_cast<Real>(free.size());
    const Real least = std::clamp(std::ceil(ledger.value_of(quota.least)) - forced, 0.0L, room);
    const Real most = std::clamp(ledger.value_of(quota.most) - forced, least, room);
    if (std::isnan(least + most)) continue;
    Number left = dice_.in({static_cast<Number>(least), static_cast<Number>(most)});
    if (dice_.percent(30)) left = static_cast<Number>(dice_.percent(50) ? least : most);
    std::erase_if(free, [&](std::size_t place) {
      const Range& range = ranges[place];
      if (left == 0 || is_forced(range) || !range.holds(quota.value)) {
        return false;
      }
      plan[place] = quota.value;
      --left;
      return true;
    });
  }
}

std::vector<Number> Proposer::plan_series(int variable, const Range& range, Number count,
                                          const Ledger& ledger) {
  const Variable& own = description_.variables[variable];
  std::optional<Comparison> order = own.order;
  if (!order && own.role == Variable::Role::element && own.bounds.empty() && dice_.percent(10)) {
    order = dice_.percent(50) ? Comparison::at_least : Comparison::at_most;
  }
  std::vector<Number> plan;
  if (own.is_distinct || (order && !holds(0, *order, 0))) {
    plan = draw_distinct(variable, range, count);
  } else if (order || !own.quotas.empty()) {
    plan.resize(count);
    for (Number& value : plan) {
      value = draw(variable, range);
      for (int i = 0; i < 20 && is_rationed(own, value); ++i) {
        value = dice_.in(range);
      }
    }
  }
  if (!own.quotas.empty()) ration(variable, ledger, plan);
  if (order) std::ranges::sort(plan);
  if (order && *order < Comparison::equal) std::ranges::reverse(plan);
  return plan;
}

void Proposer::plan_edges(const Graph& graph, int vertices, int count) {
  Tendency& from = tendencies_[graph.from] = {.is_edge_end = true};
  Tendency& to = tendencies_[graph.to] = {.is_edge_end = true};
  for (const tree::Edge& edge : random_edges(graph, vertices, count, dice_)) {
    from.plan.push_back(edge.first);
    to.plan.push_back(edge.second);
  }
}

void Proposer::plan_rows(int repeat, int count, const Ledger& ledger) {
  const Repeat& rows = description_.repeats[repeat];
  if (rows.distinct_rows.empty()) return;
  const std::vector<int>& row = rows.distinct_rows.front();
  Deck& deck = decks_[repeat] = {row, ledger.ranges_of_row(row, repeat, rows.index), {}};
  const Real cards = combinations_of(deck.ranges);
  if (deck.ranges.empty() || cards > 4.0L * count) return;
  deck.cards.resize(static_cast<std::size_t>(cards));
  std::iota(deck.cards.rbegin(), deck.cards.rend(), 0);
  if (dice_.percent(85)) dice_.shuffle(deck.cards);
}

void Proposer::start_turn(int repeat, int tries) {
  constexpr int kTriesByTendency = 3;
  is_stuck_ = tries > kTriesByTendency;
  Deck& deck = decks_[repeat];
  if (deck.cards.empty()) return;
  Number card = deck.cards.back();
  deck.cards.pop_back();
  for (std::size_t i = deck.variables.size(); i-- > 0;) {
    const auto choices = static_cast<Number>(deck.ranges[i].width()) + 1;
    tendencies_[deck.variables[i]].wish = deck.ranges[i].low + card % choices;
    card /= choices;
  }
}

Number Proposer::first_choice(int variable, const Range& range, const Ledger& ledger) {
  Tendency& tendency = tendencies_[variable];
  if (const auto wish = std::exchange(tendency.wish, std::nullopt)) return *wish;
  const Variable& own = description_.variables[variable];
  if (own.ceiling && !caps_.empty() && !is_stuck_ && !own.is_distinct && !own.order &&
      (variable > 0 || !description_.has_case_count)) {
    return draw_extent(variable, range);
  }
  const Progress progress = ledger.progress_of(variable, own.series);
  if (!progress.left) return draw(variable, range);
  if (progress.done == 0 && !tendency.is_edge_end) {
    if (*progress.left >= kMostValues) return range.low;
    const Range stated = ledger.stated_range(variable).value_or(range);
    tendency.plan = plan_series(variable, stated, *progress.left + 1, ledger);
  }
  return progress.done < std::ssize(tendency.plan) ? tendency.plan[progress.done]
                                                   : draw(variable, range);
}

}  // namespace upsolve::description
