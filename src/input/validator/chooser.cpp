#include "input/validator/chooser.hpp"

#include <charconv>
#include <limits>

namespace upsolve::validator {
namespace {

constexpr Number kLowest = std::numeric_limits<Number>::min();
constexpr Number kHighest = std::numeric_limits<Number>::max();
// A loop without a count has no stated limit, so it is kept to what any test might have.
constexpr Number kLongestOpenLoop = 30;
constexpr Events kPairEvents = repeats_pair | repeats_pair_reversed | closes_cycle;

std::array<Events, kMostSites> forbidden_by(const Habits& habits, const Plan& plan) {
  std::array<Events, kMostSites> forbidden{};
  SiteSet second_ends = 0;
  for (int site = 0; site < kMostSites; ++site) {
    const Habit& habit = habits[site];
    if (habit.partner >= 0) second_ends |= only(habit.partner);
    if (!habit.is_known || habit.is_single || has(plan.without_habits, site)) continue;
    Events& events = forbidden[site] = kAllEvents & ~habit.events;
    // What never had the chance to happen is no habit.
    if ((habit.events & kInBlock.all()) == 0) events = 0;
    if ((habit.events & kInLine.all()) == 0) {
      events &= ~(kInLine.all() | repeats_in_line | breaks_symmetry);
    }
    if ((events & repeats_in_block) != 0) events &= ~(repeats_in_line | kPairEvents);
    if ((events & repeats_in_block) == 0) events &= ~repeats_kin;
    // Edges that are drawn keep their own habits.
    const bool is_end = has(second_ends, site);
    if (!is_end || !plan.corrects) events &= ~(closes_cycle | repeats_pair_reversed);
    if (is_end && !plan.corrects) events &= ~repeats_pair;
  }
  return forbidden;
}

// To the side of `other` that a value has kept to.
void narrow_beside(Range& range, Number other, bool above, bool level, bool below) {
  if (!above && !level && !below) return;
  if (other == kLowest || other == kHighest) level = true;
  range.narrow(below ? kLowest : other + (level ? 0 : 1),
               above ? kHighest : other - (level ? 0 : 1));
}

std::optional<Number> number_of(std::string_view text) {
  Number value = 0;
  const bool is_read = std::from_chars(text.begin(), text.end(), value).ec == std::errc();
  return is_read ? std::optional(value) : std::nullopt;
}

}  // namespace

Chooser::Chooser(const Habits& habits, const Plan& plan)
    : habits_(habits),
      plan_(plan),
      forbidden_(forbidden_by(habits, plan)),
      recall_(habits, forbidden_),
      cursor_(plan.script),
      dice_(plan.seed),
      states_(kMostSites),
      fresh_reads_(plan.fresh_reads) {}

bool Chooser::follows_habits(int site) const {
  return habits_[site].is_known && !has(plan_.without_habits, site);
}

const Read* Chooser::begin(const Read& question) {
  recall_.approach(question);
  scripted_text_ = {};
  const Read* const scripted = question.kind != Kind::end ? cursor_.take(question) : nullptr;
  is_fresh_ = scripted == nullptr && fresh_reads_ > 0;
  fresh_reads_ -= is_fresh_ ? 1 : 0;
  manner_ = is_fresh_ ? dice_.pick(std::array{Manner::near, Manner::near, Manner::anywhere,
                                              Manner::scattered, Manner::borrowed})
                      : plan_.manners[question.site];
  const Habit& habit = habits_[question.site];
  if (recall_.so_far(question.site, habit.closes_line) == 0) {
    const Number most = std::min(plan_.size, kLongestOpenLoop);
    states_[question.site].quota =
        values_ > plan_.enough_values ? 1 : dice_.in({1, std::max<Number>(most, 1)});
  }
  if (recall_.in_block(question.site) == 0) states_[question.site].edges.reset();
  return scripted;
}

void Chooser::note(const Read& read, std::string_view text) {
  const std::optional<std::string>& closing = habits_[read.site].closing;
  has_closed_ = closing && text == *closing;
  values_ += values_in(read);
  if (plan_.odometer != nullptr) return;
  recall_.note(
      read, forbidden_[read.site] != 0 || read.kind == Kind::number ? identity_of(read, text) : 0);
}

Range Chooser::range_for(const Read& question, bool is_bounded) const {
  const int site = question.site;
  const Habit& habit = habits_[site];
  Range range{question.low, question.high};
  // Where no limit is stated, only what has been seen is known to be meant.
  if (!is_bounded && plan_.caps[site] < 0) {
    habit.is_known ? range.narrow(habit.least, habit.most) : range.narrow(0, 2 * plan_.size + 2);
  }
  if (!follows_habits(site)) return range;
  const SiteSet always_either = (habit.above & habit.below);
  for_each_site(recall_.sites_read() & ~always_either & ~only(site), [&](int other) {
    narrow_beside(range, recall_.last(other), has(habit.above, other), has(habit.level, other),
                  has(habit.below, other));
  });
  // Where no value has ever been below the one before it, this one is not either.
  const auto may = [&](Event event) { return (forbidden_[site] & event) == 0; };
  for (const Order& order : {kInBlock, kInLine}) {
    if (recall_.so_far(site, order.is_in_line()) == 0) continue;
    narrow_beside(range, recall_.last(site), may(order.rises), may(order.stays), may(order.falls));
  }
  // An `ensure` that it is not 0, as where 0 ends the input.
  if (habit.least > range.low && habit.least - 1 == range.low) range.narrow(habit.least, kHighest);
  return range;
}

// With this one.
Number Chooser::items_left(int site, bool in_line) const {
  const Habit& habit = habits_[site];
  const auto counts = [&](Measure measure) { return habit.counts(measure) & recall_.sites_read(); };
  const SiteSet own = counts(in_line ? Measure::columns : Measure::reads);
  const Number done = recall_.so_far(site, in_line);
  const Number total = own != 0 ? recall_.last(std::countr_zero(own)) : plan_.size;
  return std::max<Number>(std::min<Number>(total, 1 << 30), done + 1) - done;
}

bool Chooser::breaks_habit(Read question, Number value, Number identity) {
  question.value = value;
  if (recall_.events_of(question, identity) != 0) return true;
  if (!follows_habits(question.site) || question.kind != Kind::number) return false;
  // It has been on both sides of the value before it, and yet never the same.
  const Read* const neighbour = recall_.neighbour();
  const Habit& habit = habits_[question.site];
  return neighbour != nullptr && neighbour->value == value &&
         has(habit.above & habit.below & ~habit.level, neighbour->site);
}

bool Chooser::is_closing(const Read& question) {
  const int site = question.site;
  const Habit& habit = habits_[site];
  if (!habit.closing) return false;
  const Read* const neighbour = recall_.neighbour();
  if (neighbour != nullptr && neighbour->site != question.site &&
      habits_[neighbour->site].closing) {
    return has_closed_;
  }
  if (!plan_.goes_on) return true;
  if (habit.counts() != 0) return items_left(site, habit.closes_line) == 1;
  return recall_.so_far(site, habit.closes_line) >= states_[site].quota;
}

// The values that leave no choice.
std::optional<Number> Chooser::forced(const Read& question, const Range& range) {
  const int site = question.site;
  const Habit& habit = habits_[site];
  if (const std::optional<Number> second = std::exchange(second_end_, std::nullopt)) return second;
  if (habit.closing && is_closing(question)) return number_of(*habit.closing);
  if (!follows_habits(site)) return std::nullopt;
  if (habit.diagonal && recall_.row(site) == recall_.in_line(site)) return habit.diagonal;
  if (const std::optional<Number> mirrored = recall_.mirrored(site)) return mirrored;
  if (habit.partner < 0 || recall_.in_line(site) > 0 || is_fresh_ || plan_.corrects ||
      (forbidden_[site] & (repeats_in_block | falls_in_block)) != 0 ||
      !follows_habits(habit.partner)) {
    return std::nullopt;
  }
  std::optional<EdgeChooser>& edges = states_[site].edges;
  if (!edges) {
    // The first end's own range may leave room for the second above it.
    const Number size = recall_.last(std::countr_zero(habit.bounded_by));
    const bool is_short = question.low > 0 && question.high < size;
    edges.emplace(habits_, site, Range{question.low, is_short ? size : question.high}, manner_,
                  dice_);
  }
  const std::optional<tree::Edge> edge = edges->next(dice_);
  if (!edge) return std::nullopt;
  second_end_ = edge->second;
  return Range{std::min(question.low, range.low), question.high}.nearest(edge->first);
}

Number Chooser::size_in(const Range& range, int site) {
  const bool has_enough = values_ > plan_.enough_values && recall_.in_all(site) > 0;
  if (plan_.caps[site] >= 0 && !has_enough) return range.nearest(plan_.caps[site]);
  const Number size = has_enough ? 2 : plan_.size;
  const Number least = range.plainest();
  const Number most =
      least < size ? range.nearest(size) : Range{least, range.high}.above_low(size - 1);
  // An empty input shows little, so 0 comes seldom.
  const Number value = dice_.in({least, most});
  return value == least && !is_fresh_ ? dice_.in({least, most}) : value;
}

Number Chooser::sorted_in(const Range& range, int site, bool rises, bool in_line) {
  Range rest = range;
  if (recall_.so_far(site, in_line) > 0) {
    const Number last = recall_.last(site);
    rises ? rest.narrow(last, kHighest) : rest.narrow(kLowest, last);
  }
  const auto left = static_cast<std::uint64_t>(items_left(site, in_line));
  const bool is_strict = (forbidden_[site] & (in_line ? stays_in_line : stays_in_block)) != 0;
  const std::uint64_t spare = rest.width() - std::min(rest.width(), is_strict ? left : 0);
  std::uint64_t step = std::min(spare, dice_.up_to(spare / (left + 1) * 2));
  if (spare < left && dice_.up_to(left) < spare) step = 1;
  if (manner_ == Manner::near) step = std::min(step, dice_.up_to(2));
  if (manner_ == Manner::bottom || manner_ == Manner::same) step = rises ? 0 : spare;
  if (manner_ == Manner::top) step = rises ? spare : 0;
  return rises ? rest.above_low(step) : rest.below_high(step);
}

Number Chooser::in_manner(const Range& range, int site, Manner manner) {
  const Habit& habit = habits_[site];
  switch (manner) {
    case Manner::near:
      return dice_.in(range.around_plainest(plan_.size + 1));
    case Manner::bottom:
      return range.low;
    case Manner::top:
      return range.high;
    case Manner::same:
      if (recall_.in_block(site) == 0) states_[site].favourite = dice_.scattered_in(range);
      return range.nearest(states_[site].favourite);
    case Manner::rising:
    case Manner::falling:
      if (habit.is_single) return dice_.scattered_in(range);
      return sorted_in(range, site, manner == Manner::rising, false);
    case Manner::scattered:
      return dice_.scattered_in(range);
    case Manner::ends:
      return dice_.at_end_of(range);
    case Manner::borrowed:
      if (habit.pool.empty()) break;
      return range.nearest(number_of(dice_.pick(habit.pool)).value_or(0));
    default:
      break;
  }
  return dice_.in(range);
}

Number Chooser::on_step(Number value, const Range& range, int site) const {
  const Habit& habit = habits_[site];
  if (!follows_habits(site) || habit.step < 2 || habit.pool.size() < 4) return value;
  const Number over =
      ((value % habit.step - habit.least % habit.step) % habit.step + habit.step) % habit.step;
  const Number lower = Range{range.low, value}.below_high(over);
  return value - lower == over ? lower : Range{value, range.high}.above_low(habit.step - over);
}

Number Chooser::drawn(const Read& question, const Range& range) {
  const int site = question.site;
  const Habit& habit = habits_[site];
  const bool is_size = plan_.caps[site] >= 0 ||
                       (!has(plan_.not_as_sizes, site) && (habit.is_size() || !habit.is_known));
  const auto first_choice = [&] {
    if (is_size) return size_in(range, site);
    for (const Order& order : {kInBlock, kInLine}) {
      const bool may_rise = (forbidden_[site] & order.rises) == 0;
      const bool may_fall = (forbidden_[site] & order.falls) == 0;
      if (may_rise != may_fall) return sorted_in(range, site, may_rise, order.is_in_line());
    }
    return in_manner(range, site, manner_);
  };
  const Number closing = habit.closing ? number_of(*habit.closing).value_or(kLowest) : kLowest;
  const Number last = recall_.last(site);
  const std::uint64_t most_tries =
      10 + 8 * std::min<std::uint64_t>(range.width(), recall_.in_block(site));
  Number value = first_choice();
  for (std::uint64_t tries = 0; tries < most_tries; ++tries) {
    value = on_step(value, range, site);
    if ((!habit.closing || value != closing) && !breaks_habit(question, value, value)) break;
    // Next to the last one keeps the manner best.
    if (tries < 2 && range.holds(last) && manner_ != Manner::anywhere) {
      value =
          tries == 0 ? Range{last, range.high}.above_low(1) : Range{range.low, last}.below_high(1);
    } else {
      const bool stays_small = is_size || manner_ == Manner::near;
      value = dice_.in(stays_small ? range.around_plainest(plan_.size + tries * tries) : range);
    }
  }
  return value;
}

// Habits are guesses, so only what the validator itself says may narrow the choice.
Number Chooser::in_order(const Read& question, bool is_bounded) {
  const Habit& habit = habits_[question.site];
  Range range{question.low, question.high};
  if (!is_bounded) range.narrow(habit.least, habit.most);
  if (const Number cap = plan_.caps[question.site]; cap >= 0) range.narrow(cap, cap);
  plan_.odometer->is_partial |=
      range.low != question.low || range.high != question.high || question.kind == Kind::real;
  return plan_.odometer->choose_between(range.low, range.high);
}

Number Chooser::number(const Read& question, bool is_bounded) {
  if (plan_.odometer != nullptr) return in_order(question, is_bounded);
  const Range allowed{question.low, question.high};
  const Read* const scripted = begin(question);
  if (scripted != nullptr && !plan_.corrects) {
    second_end_.reset();
    if (allowed.holds(scripted->value)) scripted_text_ = plan_.script->text_of(*scripted);
    return allowed.nearest(scripted->value);
  }
  const Range range = range_for(question, is_bounded);
  if (scripted != nullptr && range.holds(scripted->value) &&
      !breaks_habit(question, scripted->value, scripted->value)) {
    return scripted->value;
  }
  const std::optional<Number> value = forced(question, range);
  return allowed.nearest(value ? *value : drawn(question, range));
}

std::string Chooser::word(const Read& question, const Pattern& pattern) {
  const int site = question.site;
  const Habit& habit = habits_[site];
  if (plan_.odometer != nullptr) return word_in_order(pattern, habit, *plan_.odometer);
  const Read* const scripted = begin(question);
  const Range range = range_for(question, pattern.longest() != Pattern::kUnbounded);
  const SiteSet widths = habit.counts(Measure::letters);
  if (scripted != nullptr) {
    std::string word(plan_.script->text_of(*scripted));
    const Range lengths =
        widths != 0 || plan_.corrects ? range : Range{question.low, question.high};
    if (!word.empty()) word.resize(lengths.nearest(std::ssize(word)), word.back());
    return word;
  }
  if (habit.closing && is_closing(question)) return *habit.closing;
  std::optional<Speller>& speller = states_[site].speller;
  if (!speller) speller.emplace(habit, !follows_habits(site), dice_);
  std::string word;
  for (int tries = 0; tries < 30; ++tries) {
    Read read = question;
    const Number length = on_step(size_in(range, site), range, site);
    const bool has_any_length =
        manner_ == Manner::borrowed && range.width() > 0 && plan_.caps[site] < 0;
    const Number longer = Range{length, range.high}.above_low(tries / 4);
    word = speller->spell(pattern, has_any_length ? -1 : longer,
                          tries == 0 || manner_ == Manner::borrowed ? manner_ : Manner::anywhere,
                          dice_);
    read.value = std::ssize(word);
    if (word != habit.closing &&
        (forbidden_[site] == 0 || !breaks_habit(read, read.value, identity_of(read, word)))) {
      break;
    }
  }
  if (follows_habits(site) && manner_ != Manner::borrowed) {
    const bool is_counted = (habit.counts() & ~widths) != 0;
    speller->mark(word, recall_.in_block(site) == 0, is_counted ? items_left(site, false) : 1,
                  dice_);
  }
  return word;
}

bool Chooser::is_at_end(const Read& question) {
  if (plan_.odometer != nullptr) {
    // An input with nothing in it shows nothing.
    plan_.odometer->is_partial |= values_ == 0;
    return values_ > 0 && plan_.odometer->choose(1) == 0;
  }
  begin(question);
  if (cursor_.has_more(question.line)) return false;
  return !plan_.goes_on || recall_.in_block(question.site) >= states_[question.site].quota;
}

std::string Chooser::digits(int site, int count) {
  const Manner manner = plan_.manners[site];
  const bool is_round = manner == Manner::bottom || manner == Manner::top || manner == Manner::same;
  std::string made(count, '0');
  for (char& digit : made) digit = static_cast<char>('0' + (is_round ? 0 : dice_.up_to(9)));
  return made;
}

}  // namespace upsolve::validator
