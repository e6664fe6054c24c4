#include "diagnose/examine.hpp"

#include <algorithm>
#include <future>

#include "diagnose/carry_over.hpp"
#include "diagnose/minimise.hpp"
#include "diagnose/slowness.hpp"
#include "diagnose/trial_limits.hpp"
#include "diagnose/violation.hpp"
#include "language/profile.hpp"
#include "language/sanitizer.hpp"

namespace upsolve::diagnose {
namespace {

using judge::Verdict;
using language::Syntax;
using text::say;

// Of the budget. The rest is for repeating the run and naming the mistake.
constexpr double kSearchShare = 0.75;
// A program that has not answered a small case by now is taken not to answer it.
constexpr double kEndlessSeconds = 2;
constexpr std::size_t kLargestExample = 8 * sandbox::kMegabyte;
// On more than this, a program may be merely slow.
constexpr std::size_t kLargestQuickInput = 2 << 10;

bool sanitizes(const Subject& subject) {
  return subject.program.source().syntax == Syntax::c && !is_over_limit(subject);
}

bool was_busy(const Subject& subject) {
  return subject.failure.trial.outcome.record.ending == sandbox::Ending::cpu_limit;
}

bool has_growth(const Subject& subject) { return subject.model.scaling() != nullptr; }

// Where growth was measured and ruled out, advice on constant factors would mislead.
void profile_whole(const Subject& subject, const PendingBuild& sampled, Diagnosis& diagnosis) {
  const std::optional<Advice> advice =
      add_profile(subject, sampled, subject.failing_cases(), kEndlessSeconds, diagnosis);
  if (advice && !has_growth(subject)) diagnosis.advice = advice->words;
}

// Cancelling ends the work and keeps its results.
template <class Work>
void until_cancelled(const Work& work) {
  try {
    work();
  } catch (const sandbox::Cancelled&) {  // NOLINT(bugprone-empty-catch)
  }
}

class Diagnoser {
 public:
  Diagnoser(const Subject& subject, double budget)
      : subject_(subject), budget_(budget), prober_(subject, probing_limits(subject)) {}

  void examine() {
    const Verdict verdict = subject_.verdict();
    if (verdict == Verdict::time_limit) {
      return examine_time(subject_.start(language::build_sampled, std::launch::async));
    }
    if (verdict == Verdict::memory_limit && has_growth(subject_) &&
        explain_memory(subject_, kSearchShare * budget_, diagnosis_)) {
      return;
    }
    const PendingBuild sanitized =
        subject_.start(language::build_sanitized,
                       sanitizes(subject_) ? std::launch::async : std::launch::deferred);
    shrink_failure(kSearchShare * seconds_left());
    const std::optional<Evidence> smallest = prober_.best();
    if (smallest && bytes_of(smallest->cases) <= kLargestExample) {
      within(std::max(seconds_left(), budget_ / 4), budget_, [&] { find_cause(*smallest); });
    }
    if (smallest &&
        (subject_.failure.trial.ruling.has_filled_stack || verdict == Verdict::output_limit)) {
      confirm(*smallest, subject_.failure.limits);
    }
    if (!sanitizes(subject_)) return;
    add_violation(subject_, sanitized, smallest ? smallest->cases : subject_.failing_cases(),
                  diagnosis_);
  }

  Diagnosis conclusion() {
    const std::optional<Evidence> best = best_or_test();
    const bool is_unproven =
        is_refuted_ || (subject_.verdict() == Verdict::time_limit && !confirmed_);
    if (!best || is_unproven || bytes_of(best->cases) > kLargestExample) {
      if (!diagnosis_.line) diagnosis_.line = subject_.failure.trial.ruling.crash_line();
      return diagnosis_;
    }
    const judge::Ruling& ruling = confirmed_ ? *confirmed_ : best->trial.ruling;
    const std::size_t named = named_case(best->trial, best->cases.size());
    diagnosis_.example = Example{subject_.model.input_of(best->cases),
                                 subject_.expected(best->cases),
                                 best->trial.outcome.output,
                                 ruling.message,
                                 ruling.is_evident,
                                 static_cast<int>(named > 0 ? named : best->cases.size()),
                                 is_settled_};
    if (subject_.verdict() == Verdict::time_limit) {
      diagnosis_.example->fault = say("no answer", "답이 나오지 않습니다");
    }
    if (!diagnosis_.line) diagnosis_.line = ruling.crash_line();
    return diagnosis_;
  }

 private:
  [[nodiscard]] double seconds_left() const { return budget_ - clock_.seconds(); }

  template <class Work>
  void within(double seconds, double patience, const Work& work) {
    prober_.allow(seconds, patience);
    try {
      work();
    } catch (const OutOfTime&) {  // NOLINT(bugprone-empty-catch): the best so far stands.
    }
  }

  // If the search has found nothing smaller, the test itself is the best so far. One that ran out
  // of time is not: it has yet to fail under the search's own limits.
  [[nodiscard]] std::optional<Evidence> best_or_test() const {
    if (prober_.best() || !has_searched_ || subject_.verdict() == Verdict::time_limit) {
      return prober_.best();
    }
    return Evidence{subject_.failing_cases(), subject_.failure.trial};
  }

  void shrink_failure(double seconds) {
    has_searched_ = true;
    within(seconds, std::max(3.0, 0.4 * seconds), [&] {
      find_failing_input(subject_, prober_);
      if (std::optional<Evidence> start = best_or_test()) minimise(prober_, std::move(*start));
      is_settled_ = true;
    });
  }

  // For a failure that was found under lower limits than the test's.
  void confirm(const Evidence& smallest, const sandbox::Limits& limits) {
    confirmed_ = subject_.try_cases(smallest.cases, limits).ruling;
    is_refuted_ = confirmed_->verdict != subject_.verdict();
  }

  // Either the time grows with the input, or some input makes the program go on for ever.
  void examine_time(const PendingBuild& sampled) {
    const bool is_busy = was_busy(subject_);
    const bool measures_growth = has_growth(subject_);
    if (is_busy && measures_growth &&
        explain_time(subject_, sampled, kSearchShare * budget_, diagnosis_)) {
      return;
    }
    // Where growth has not been ruled out it is the likelier cause, and the search is kept short.
    shrink_failure(
        std::max(measures_growth ? seconds_left() - 2 * kEndlessSeconds : 0, budget_ / 4));
    const std::optional<Evidence>& smallest = prober_.best();
    sandbox::Limits limits = subject_.failure.limits;
    limits.cpu_seconds = std::min(limits.cpu_seconds, kEndlessSeconds);
    if (smallest) confirm(*smallest, limits);
    if (smallest && !is_refuted_) {
      diagnosis_.explanation.push_back(why_unfinished(*smallest, limits.cpu_seconds));
    }
    if (!is_busy) return;
    if (!smallest || (is_refuted_ && !measures_growth)) {
      return profile_whole(subject_, sampled, diagnosis_);
    }
    add_profile(subject_, sampled, smallest->cases, kEndlessSeconds / 2, diagnosis_);
  }

  [[nodiscard]] Message why_unfinished(const Evidence& smallest, double seconds) const {
    if (!was_busy(subject_)) {
      return say("The program sleeps or waits instead of ending.",
                 "프로그램이 끝나지 않고 잠들어 있거나 무언가를 기다립니다.");
    }
    if (!has_growth(subject_) && bytes_of(smallest.cases) > kLargestQuickInput) {
      return say("This input was not finished after {:g} s.",
                 "이 입력은 {:g}초 안에 끝나지 않았습니다.", seconds);
    }
    return say("Even this input was not finished after {:g} s. Look for a loop that never ends.",
               "이 입력조차 {:g}초 안에 끝나지 않았습니다. 끝나지 않는 반복문을 찾아보세요.",
               seconds);
  }

  bool varies_on(const Evidence& smallest) {
    const double seconds = smallest.trial.outcome.record.wall_seconds;
    const int repeats = std::clamp(static_cast<int>(prober_.seconds_left() / 4 / seconds), 1, 10);
    const bool compares_output = subject_.verdict() == Verdict::wrong_answer;
    for (int i = 0; i < repeats; ++i) {
      const judge::Trial again = prober_.run(smallest.cases);
      if (again.ruling.verdict == Verdict::time_limit) break;
      if (again.ruling.verdict != subject_.verdict()) return true;
      if (compares_output && again.outcome.output != smallest.trial.outcome.output) return true;
    }
    return false;
  }

  void find_cause(const Evidence& smallest) {
    if (varies_on(smallest)) {
      diagnosis_.is_nondeterministic = true;
      return diagnosis_.explanation.push_back(
          say("The program answers differently on the same input. Look for a variable that is "
              "never set, an index out of range, or a use of the time or of random numbers.",
              "같은 입력에 대한 결과가 실행할 때마다 다릅니다. 초기화하지 않은 변수, 범위를 벗어난 "
              "인덱스, 시간이나 난수를 쓰는 곳을 찾아보세요."));
    }
    const auto passes = [&](const std::string& one_case) {
      return prober_.run({&one_case, 1}).ruling.verdict == Verdict::accepted;
    };
    const bool needs_company =
        smallest.cases.size() > 1 && std::ranges::all_of(smallest.cases, passes);
    if (needs_company) {
      diagnosis_.explanation.push_back(say("Each of these {} cases passes alone.",
                                           "이 케이스 {}개는 각각 따로 실행하면 맞습니다.",
                                           smallest.cases.size()));
    }
    if (!subject_.problem.outputs || subject_.reference == nullptr) return;
    const Probes probes = Probes::around(smallest, subject_, *subject_.problem.outputs, prober_);
    std::optional<NamedMistake> mistake;
    if (subject_.verdict() == Verdict::wrong_answer) {
      mistake = name_mistake(probes);
    }
    if (!mistake && needs_company) mistake = name_carry_over(probes);
    if (!mistake) return;
    diagnosis_.mistake = mistake->id;
    diagnosis_.explanation.push_back(mistake->explanation);
  }

  const Subject& subject_;
  double budget_;
  sandbox::Stopwatch clock_;
  Prober prober_;
  Diagnosis diagnosis_;
  bool has_searched_ = false;
  bool is_settled_ = false;
  bool is_refuted_ = false;
  std::optional<judge::Ruling> confirmed_;
};

}  // namespace

Diagnosis examine(const Subject& subject, std::optional<double> budget_seconds) {
  Diagnoser diagnoser(subject, budget_seconds.value_or(usual_budget(subject)));
  until_cancelled([&] { diagnoser.examine(); });
  return diagnoser.conclusion();
}

Diagnosis examine_whole(const Subject& subject) {
  Diagnosis diagnosis{.line = subject.failure.trial.ruling.crash_line()};
  until_cancelled([&] {
    if (sanitizes(subject)) {
      add_violation(subject, subject.start(language::build_sanitized, std::launch::deferred),
                    subject.failing_cases(), diagnosis);
    } else if (subject.verdict() == Verdict::time_limit && was_busy(subject)) {
      profile_whole(subject, subject.start(language::build_sampled, std::launch::deferred),
                    diagnosis);
    }
  });
  return diagnosis;
}

}  // namespace upsolve::diagnose
