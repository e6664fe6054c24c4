#include "input/validator/maker.hpp"

namespace upsolve::validator {
namespace {

using problem::Recipe;

constexpr Number kWorkForSmall = 120 * kWorkOfARun;
constexpr Number kWorkForLarge = 9'000'000;
constexpr Number kEnoughValues = 1'000'000;
// A plan that fails at this size is not worth a try at the limits.
constexpr Number kTrialSize = 24;
constexpr std::size_t kProbeReads = 200;

// The largest from `good` to `most` that passes, where those up to some point do.
template <class Passes>
Number last_passing(Number good, Number most, const Passes& passes) {
  if (passes(most)) return most;
  for (Number bad = most; bad - good > 1;) {
    const Number middle = good + (bad - good) / 2;
    (passes(middle) ? good : bad) = middle;
  }
  return good;
}

bool is_sized(const Habit& habit) { return habit.is_size() || habit.site.kind == Kind::word; }

}  // namespace

std::optional<Number> ceiling_of(const Habits& habits, int site) {
  const Habit& habit = habits[site];
  if (!habit.is_known || !habit.site.is_bounded || !habit.limit) return std::nullopt;
  if (habit.site.kind == Kind::word) {
    constexpr Number kLongestKeyword = 16;
    const bool is_free = habit.counts(Measure::letters) == 0;
    const bool is_keyword = habit.least == habit.most || *habit.limit <= kLongestKeyword;
    return is_free && !is_keyword ? habit.limit : std::nullopt;
  }
  const bool matters = habit.site.kind == Kind::number && (habit.is_size() || habit.is_single);
  return matters && *habit.limit > 0 ? habit.limit : std::nullopt;
}

SiteSet outer_sizes(const Habits& habits) {
  SiteSet outer = 0;
  for (int site = 0; site < kMostSites; ++site) {
    const Habit& habit = habits[site];
    if (is_sized(habit) && ceiling_of(habits, site)) {
      outer |= habit.counts(Measure::reads);
    }
  }
  return outer;
}

Trace Maker::attempt(Plan plan, int repairs) {
  if (is_one_case_) plan.caps.front() = 1;
  Trace trace = runner_.write(habits_, plan);
  std::size_t furthest = 0;
  for (std::size_t back = 1; repairs > 0 && trace.ending == Trace::Ending::rejected; --repairs) {
    const std::size_t reached = trace.reads.size();
    back = reached > furthest ? 1 + dice_.up_to(2) : back + 1 + dice_.up_to(back / 2);
    furthest = std::max(furthest, reached);
    if (reached == 0) break;
    back = std::min(back, reached);
    trace.reads.resize(reached - back);
    plan.script = &trace;
    plan.fresh_reads = back;
    plan.seed = dice_.bits();
    trace = runner_.write(habits_, plan);
  }
  return trace;
}

Plan Maker::plan_for(Manner family, Number size, int round) {
  Plan plan{.seed = dice_.bits(), .size = size};
  plan.enough_values = std::max<Number>(plan.enough_values, 2 * size);
  plan.most_reads = 6000 + 10 * size;
  for (Manner& manner : plan.manners) {
    manner = family;
    if (dice_.in({0, 5}) >= round) continue;
    manner = dice_.one_in(3) ? Manner::borrowed : static_cast<Manner>(dice_.up_to(kFamilies - 1));
  }
  return plan;
}

std::optional<Trace> Maker::make_small(Manner family, Number size) {
  const Number last_work = runner_.work() + kWorkForSmall;
  // One manner for all would give the same input again and again.
  for (int round = dice_.one_in(3) ? 0 : 1; runner_.work() < last_work; ++round) {
    Plan plan = plan_for(family, size + round / 3, round);
    // A habit may be an accident of the examples.
    if (round < 2 && dice_.one_in(3)) plan.without_habits = dice_.bits();
    Trace trace = attempt(plan, 12);
    if (trace.is_legal()) return trace;
    if (trace.ending == Trace::Ending::too_long || round % 4 == 3) size = (size + 2) / 3;
  }
  return std::nullopt;
}

std::optional<Plan> Maker::sound_plan(Manner family, int first_round) {
  constexpr int kRounds = 30;
  for (int round = first_round; round < first_round + kRounds; ++round) {
    const Plan plan = plan_for(family, kTrialSize, round);
    Plan trial = plan;
    for (int site = 0; site < kMostSites; ++site) {
      if (habits_[site].is_size() || ceiling_of(habits_, site)) {
        if (is_sized(habits_[site])) trial.caps[site] = kTrialSize;
      }
    }
    if (attempt(trial, round < kRounds / 2 ? 2 : 8).ending != Trace::Ending::rejected) return plan;
  }
  return std::nullopt;
}

bool Maker::starts_well(Plan plan) {
  plan.most_reads = kProbeReads;
  for (int tries = 0; tries < 2; ++tries, plan.seed = dice_.bits()) {
    if (runner_.write(habits_, plan).ending != Trace::Ending::rejected) return true;
  }
  return false;
}

// For limits such as N * M <= 10^6, which the validator checks as soon as it has read them.
void Maker::fit_caps(Plan& plan) {
  if (starts_well(plan)) return;
  const std::array<Number, kMostSites> wanted = plan.caps;
  const auto cap_all = [&](Number most) {
    std::ranges::transform(wanted, plan.caps.begin(),
                           [&](Number cap) { return std::min(cap, most); });
    return starts_well(plan);
  };
  // In half of the inputs one size takes all that there is.
  const Number even = last_passing(1, std::ranges::max(wanted), cap_all);
  if (!dice_.one_in(2) || !cap_all(1)) cap_all(even);
  const auto first = static_cast<int>(dice_.up_to(runner_.sites().size() - 1));
  for (int i = 0; i < kMostSites; ++i) {
    const int site = (first + i) % kMostSites;
    Number& cap = plan.caps[site];
    if (cap >= wanted[site]) continue;
    cap = last_passing(cap, wanted[site], [&](Number value) {
      cap = value;
      return starts_well(plan);
    });
  }
}

std::optional<Trace> Maker::make_large(const Recipe& recipe, Number size, int round) {
  std::optional<Plan> plan = sound_plan(static_cast<Manner>(recipe.family), round / 2);
  if (!plan) plan = plan_for(Manner::anywhere, kTrialSize, round);
  const SiteSet outer = outer_sizes(habits_);
  const bool is_full = recipe.fill == Recipe::Fill::full;
  // A sum over the cases may be limited too, so either they or their number is large.
  const bool fills_outer = recipe.cases > 1 || (round == 0 && !is_full && dice_.one_in(2));
  for (int site = 0; site < kMostSites; ++site) {
    const Habit& habit = habits_[site];
    const std::optional<Number> ceiling = ceiling_of(habits_, site);
    const bool is_inner = (habit.counts(Measure::reads) & outer) != 0;
    if (has(outer, site) && !fills_outer) {
      plan->caps[site] = 1;
    } else if (is_inner && recipe.cases > 1) {
      if (is_sized(habit) && round > 0) plan->caps[site] = 1;
    } else if (habit.is_size() || (ceiling && is_sized(habit))) {
      plan->caps[site] =
          habit.is_count || size < recipe.size || !ceiling || recipe.size < kEnoughValues
              ? std::min(size, ceiling.value_or(habit.site.is_bounded ? size : habit.most))
              : *ceiling;
    } else if (ceiling && is_full) {
      plan->caps[site] = *ceiling;
    }
  }
  plan->size = recipe.cases > 1 ? 3 : kTrialSize;
  plan->enough_values = kEnoughValues;
  fit_caps(*plan);
  plan->most_reads = kMostValues;
  Trace trace = attempt(*plan, 4);
  return trace.is_legal() ? std::optional(std::move(trace)) : std::nullopt;
}

std::optional<Trace> Maker::make(const Recipe& recipe) {
  if (recipe.fill != Recipe::Fill::any) {
    const Number last_work = runner_.work() + kWorkForLarge;
    Number size = recipe.size;
    for (int round = 0; size > kTrialSize && round < 12 && runner_.work() < last_work; ++round) {
      const Number before = runner_.work();
      if (std::optional<Trace> trace = make_large(recipe, size, round)) return trace;
      if (round >= 4 || runner_.work() - before > kWorkForLarge / 4) size /= 4;
    }
  }
  return make_small(static_cast<Manner>(recipe.family),
                    recipe.fill == Recipe::Fill::any ? recipe.size : kTrialSize);
}

std::optional<Trace> Maker::vary(const Trace& example) {
  if (example.reads.empty()) return example;
  for (int tries = 0; tries < 20; ++tries) {
    Trace script = example;
    for (std::uint64_t changes = 1 + dice_.up_to(2); changes > 0; --changes) {
      Read& read = script.reads[dice_.up_to(script.reads.size() - 1)];
      const Read other = dice_.pick(example.reads);
      const Range range{read.low, read.high};
      const std::string& letters = habits_[read.site].letters;
      if (other.site == read.site && dice_.one_in(2)) {
        std::tie(read.value, read.offset, read.length) =
            std::tie(other.value, other.offset, other.length);
      } else if (read.kind == Kind::word && read.length > 0 && !letters.empty()) {
        script.text[read.offset + dice_.up_to(read.length - 1)] = dice_.pick(letters);
      } else if (habits_[read.site].site.is_bounded && dice_.one_in(2)) {
        read.value = dice_.one_in(2) ? range.low : range.high;
      } else {
        read.value = dice_.in({Range{range.low, read.value}.below_high(2), read.value});
      }
    }
    std::optional<Trace> trace = runner_.mend(habits_, script);
    if (trace && trace->text != example.text) return trace;
  }
  return std::nullopt;
}

}  // namespace upsolve::validator
