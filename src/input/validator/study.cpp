#include "input/validator/study.hpp"

#include <set>

#include "input/validator/cases.hpp"
#include "input/validator/maker.hpp"

namespace upsolve::validator {
namespace {

constexpr int kStudyRounds = 4;
constexpr Number kWorkForARound = 90 * kWorkOfARun;
constexpr std::size_t kMostStudiedReads = 1500;
constexpr std::size_t kKeptExamples = 12;
constexpr std::size_t kLargestKeptExample = 2000;
// A word that may be longer than this has no limit that the validator knows.
constexpr Number kLongestWord = 1'100'000;

class Explorer {
 public:
  explicit Explorer(Runner& runner) : runner_(runner) {}

  void add(Trace trace) {
    if (trace.is_legal() && trace.reads.size() <= kMostStudiedReads &&
        seen_.insert(trace.text).second) {
      traces_.push_back(std::move(trace));
    }
  }

  Study conclude() {
    for (int round = 0; round < kStudyRounds || (traces_.empty() && round < 4 * kStudyRounds);
         ++round) {
      explore(round);
    }
    Study study{habits_in(traces_, runner_.sites())};
    for (int site = 0; site < kMostSites; ++site) find_hidden_limit(study.habits, site);
    for (const Trace& trace : traces_) {
      if (study.examples.size() < kKeptExamples && trace.text.size() <= kLargestKeptExample) {
        study.examples.push_back(trace.text);
      }
    }
    study.counts_cases = counts_cases(traces_, study.habits);
    if (study.counts_cases && are_cases_apart(traces_, runner_)) {
      const Habit& count = study.habits.front();
      study.most_cases = count.site.is_bounded ? count.limit.value_or(count.most) : count.most;
    }
    return study;
  }

 private:
  void explore(int round) {
    const Habits habits = habits_in(traces_, runner_.sites());
    Maker maker(runner_, habits, round + 1);
    const Number last_work = runner_.work() + kWorkForARound;
    for (int turn = 0; turn < 30 && runner_.work() < last_work; ++turn) {
      const auto family =
          turn % 2 == 0 ? Manner::near : static_cast<Manner>(dice_.up_to(kFamilies - 1));
      Plan plan = maker.plan_for(family, dice_.in({2, turn % 3 == 0 ? 12 : 5}), turn % 4);
      plan.without_habits = turn % 3 == 0 ? ~SiteSet{0} : dice_.bits() & dice_.bits();
      add(maker.attempt(plan, 8));
    }
    // A number that can be large in a short input is no count.
    for (int site = 0; site < kMostSites; ++site) {
      if (!habits[site].is_count) continue;
      Plan plan = maker.plan_for(Manner::near, 3, round);
      plan.not_as_sizes = plan.without_habits = only(site);
      plan.manners[site] = round % 2 == 0 ? Manner::top : Manner::anywhere;
      plan.most_reads = kMostStudiedReads;
      add(maker.attempt(plan, 3));
    }
    for (int turn = 0; turn < 3 && !traces_.empty(); ++turn) {
      if (std::optional<Trace> trace = maker.vary(dice_.pick(traces_))) add(std::move(*trace));
    }
  }

  // One that is in an `ensure`, and not in the call.
  void find_hidden_limit(Habits& habits, int site) {
    Habit& habit = habits[site];
    if (!habit.is_known || habit.site.is_bounded || habit.site.kind != Kind::word) return;
    if (habit.counts(Measure::letters) != 0) return;
    Maker maker(runner_, habits, site + 1);
    const auto passes = [&](Number length) {
      for (const Manner manner : {Manner::anywhere, Manner::top}) {
        Plan plan = maker.plan_for(Manner::near, 1, 0);
        plan.manners[site] = manner;
        plan.caps[site] = length;
        const Trace trace = maker.attempt(plan, 0);
        const auto is_that_long = [&](const Read& read) {
          return std::cmp_equal(read.site, site) && read.value == length;
        };
        if (trace.is_legal() && std::ranges::any_of(trace.reads, is_that_long)) return true;
      }
      return false;
    };
    Number good = habit.most;
    if (!passes(good) || passes(kLongestWord)) return;
    for (Number bad = kLongestWord; bad - good > 1;) {
      const Number middle = bad > 4 * good + 4 ? 2 * good + 1 : (good + bad) / 2;
      (passes(middle) ? good : bad) = middle;
    }
    habit.limit = habit.most = good;
    habit.site.is_bounded = true;
  }

  Runner& runner_;
  Dice dice_{1};
  std::vector<Trace> traces_;
  std::set<std::string> seen_;
};

}  // namespace

Study study(Runner& runner, const std::vector<std::string>& given) {
  Explorer explorer(runner);
  for (const std::string& input : given) explorer.add(runner.read(input));
  return explorer.conclude();
}

}  // namespace upsolve::validator
