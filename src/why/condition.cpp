#include "why/condition.hpp"

#include <algorithm>

#include "why/predicates.hpp"

namespace upsolve::why {
namespace {

using diagnose::Condition;
using text::say;

constexpr int kMostRounds = 3;
constexpr std::size_t kSamplesForATest = 150;
constexpr std::size_t kMostToCombine = 40;
// In the cost of a predicate: what one more part is worth, and one sample in a hundred that it gets
// wrong.
constexpr double kCostOfAPart = 4;
constexpr double kCostOfAPercent = 2;

Condition counted(const Predicate& predicate, const std::vector<Values>& all) {
  Condition condition{predicate.text};
  for (const Values& values : all) {
    Condition::Count& count = predicate.holds(values) ? condition.with : condition.without;
    ++count.of;
    count.failed += values.sample->has_passed ? 0 : 1;
  }
  return condition;
}

bool is_sufficient(const Condition& condition) {
  return 10 * condition.with.failed >= 9 * condition.with.of;
}

// Where failures are rare, 2% of the others could be most of them.
bool is_necessary(const Condition& condition) {
  return 50 * condition.without.failed <= condition.without.of &&
         9 * condition.without.failed <= condition.with.failed;
}

double rate_of(const Condition::Count& count) {
  return count.failed / std::max<double>(count.of, 1);
}

// None without it fails, where by chance many would.
bool is_telling(const Condition& condition) {
  constexpr double kFewestByChance = 12;
  const double rate =
      condition.with.failed / std::max<double>(condition.with.of + condition.without.of, 1);
  return condition.without.failed == 0 && rate * condition.without.of >= kFewestByChance;
}

// That a failure needs some size, the example has already shown.
std::optional<Predicate> narrowest_need_in(const std::vector<Values>& all) {
  std::optional<Predicate> best;
  double most = 0;
  for (Predicate& predicate : predicates_true_of(all.front(), all)) {
    const Condition condition = counted(predicate, all);
    const double merit = rate_of(condition.with) - 0.02 * predicate.cost;
    if (predicate.follows_size || !is_telling(condition) || merit <= most) continue;
    most = merit;
    best = std::move(predicate);
  }
  return best;
}

class Chooser {
 public:
  explicit Chooser(const std::vector<Values>& all) : all_(all) {}

  std::optional<Predicate> choose() {
    const std::vector<Predicate> own = predicates_true_of(all_.front(), all_);
    std::ranges::for_each(own, [&](const Predicate& one) { consider(one); });
    const std::vector<Predicate> necessary = best_few(own, is_necessary);
    for (auto one = necessary.begin(); one != necessary.end(); ++one) {
      std::for_each(one + 1, necessary.end(),
                    [&](const Predicate& other) { consider(joined(*one, other, true)); });
    }
    const std::vector<Predicate> sufficient = best_few(own, is_sufficient);
    if (best_ || sufficient.empty()) return best_;
    const auto is_left_out = [&](const Values& values) {
      return !values.sample->has_passed && !sufficient.front().holds(values);
    };
    const auto other_seed = std::ranges::find_if(all_, is_left_out);
    if (other_seed == all_.end()) return best_;
    for (const Predicate& other : best_few(predicates_true_of(*other_seed, all_), is_sufficient)) {
      consider(joined(sufficient.front(), other, false));
    }
    return best_;
  }

 private:
  static Predicate joined(const Predicate& one, const Predicate& other, bool needs_both) {
    return {needs_both ? say("{} and {}", "{}, 그리고 {}", one.text, other.text)
                       : say("{}, or {}", "{}, 또는 {}", one.text, other.text),
            one.cost + other.cost + static_cast<int>(kCostOfAPart), [=](const Values& values) {
              return needs_both ? one.holds(values) && other.holds(values)
                                : one.holds(values) || other.holds(values);
            }};
  }

  [[nodiscard]] double price_of(const Predicate& predicate, const Condition& condition) const {
    const int wrong = condition.with.of - condition.with.failed + condition.without.failed;
    return predicate.cost + kCostOfAPercent * 100 * wrong / static_cast<double>(all_.size());
  }

  [[nodiscard]] std::vector<Predicate> best_few(const std::vector<Predicate>& predicates,
                                                bool (*is_fit)(const Condition&)) const {
    std::multimap<double, const Predicate*> ranked;
    for (const Predicate& predicate : predicates) {
      const Condition condition = counted(predicate, all_);
      if (is_fit(condition) && condition.without.of > 0) {
        ranked.emplace(price_of(predicate, condition), &predicate);
      }
    }
    std::vector<Predicate> few;
    for (auto one = ranked.begin(); one != ranked.end() && few.size() < kMostToCombine; ++one) {
      few.push_back(*one->second);
    }
    return few;
  }

  void consider(const Predicate& predicate) {
    if (predicate.cost >= least_price_) return;
    const Condition condition = counted(predicate, all_);
    const double price = price_of(predicate, condition);
    if (!is_sufficient(condition) || !is_necessary(condition) || condition.without.of == 0 ||
        price >= least_price_) {
      return;
    }
    best_ = predicate;
    least_price_ = price;
  }

  const std::vector<Values>& all_;
  std::optional<Predicate> best_;
  double least_price_ = 1e9;
};

// Where only N = 1 fails, there is no other input to test that on.
std::optional<Message> words_for_few(const std::vector<Values>& all) {
  constexpr std::size_t kFewestTried = 20;
  const auto failures =
      std::ranges::count_if(all, [](const Values& one) { return !one.sample->has_passed; });
  const std::optional<Predicate> predicate =
      failures <= 3 && all.size() >= kFewestTried ? Chooser(all).choose() : std::nullopt;
  if (!predicate || predicate->cost > 3 || all.front().sample->input.size() > 16) {
    return std::nullopt;
  }
  return say("Of the {} inputs that were tried, it fails only where {}.",
             "시도한 입력 {}개 중 틀린 것은 이 경우뿐입니다: {}.", all.size(), predicate->text);
}

}  // namespace

void find_condition(Survey& survey, double seconds, diagnose::Diagnosis& diagnosis) {
  constexpr int kFewestWith = 3;
  constexpr int kFewestWithout = 5;
  const sandbox::Stopwatch clock;
  const Samples& samples = survey.samples();
  const problem::InputModel& model = survey.judging().input_model();
  if (model.has_case_count() && model.cases_in(samples.front().input).size() > 1) return;
  // Half of the first samples are held back, since a problem may have no others.
  std::vector<Values> known;
  std::vector<Values> fresh;
  std::size_t read = 0;
  const auto read_more = [&](bool is_first) {
    for (; read < samples.size(); ++read) {
      if (samples[read].origin != Sample::Origin::batch) {
        (is_first && read % 2 == 0 ? known : fresh).emplace_back(samples[read]);
      }
    }
  };
  read_more(true);
  for (int round = 0; round < kMostRounds && clock.seconds() < seconds; ++round) {
    if (const std::optional<Predicate> predicate = Chooser(known).choose()) {
      survey.take(kSamplesForATest, std::min(seconds / 2, seconds - clock.seconds()));
      read_more(false);
      const Condition condition = counted(*predicate, fresh);
      if (is_sufficient(condition) && is_necessary(condition) && condition.with.of >= kFewestWith &&
          condition.without.of >= kFewestWithout) {
        diagnosis.condition = condition;
        return;
      }
    }
    if (fresh.empty()) break;
    std::ranges::move(std::exchange(fresh, {}), std::back_inserter(known));
  }
  if (const std::optional<Message> few = words_for_few(known)) {
    return diagnosis.symptoms.push_back(*few);
  }
  const std::optional<Predicate> need = narrowest_need_in(known);
  if (!need) return;
  Condition condition{need->text};
  for (int round = 0;
       round < kMostRounds && condition.without.failed == 0 && !is_telling(condition); ++round) {
    survey.take(kSamplesForATest, seconds / 3);
    read_more(false);
    condition = counted(*need, fresh);
  }
  if (is_telling(condition)) {
    diagnosis.symptoms.push_back(
        say("It fails only when {}: on {} of {} new inputs like that, and on none of {} others.",
            "틀리는 입력의 공통점: {0}. 새 입력으로 확인하니 그런 것은 {2}개 중 {1}개, 그렇지 않은 "
            "것은 {3}개 중 0개 틀렸습니다.",
            condition.text, condition.with.failed, condition.with.of, condition.without.of));
  }
}

}  // namespace upsolve::why
