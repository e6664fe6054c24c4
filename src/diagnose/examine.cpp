#include "diagnose/examine.hpp"

#include <algorithm>
#include <future>

#include "diagnose/cause.hpp"
#include "diagnose/detectors/overread.hpp"
#include "diagnose/minimise.hpp"
#include "diagnose/slowness.hpp"
#include "diagnose/trial_limits.hpp"
#include "diagnose/value_scaling.hpp"
#include "diagnose/violation.hpp"
#include "judge/excerpts.hpp"
#include "language/profile.hpp"
#include "language/sanitizer.hpp"
#include "text/characters.hpp"

namespace upsolve::diagnose {
namespace {

using judge::Verdict;
using language::Syntax;
using text::say;

// Of the budget. The rest is for repeating the run and naming the mistake.
constexpr double kSearchShare = 0.75;
// Ctrl-C loses what has been shrunk roughly since it was last confirmed.
constexpr double kLongestRoughSeconds = 2;
// A program that has not answered a small case by now is taken not to answer it.
constexpr double kEndlessSeconds = 2;
// On more than this, a program may be merely slow.
constexpr std::size_t kLargestSmallInput = 2 << 10;
constexpr std::size_t kTinyInput = 64;
// Up to this, an input with the test's own fault is better than a smaller one with another.
constexpr std::size_t kLargestReadableInput = 400;

bool sanitizes(const Subject& subject) {
  return subject.program.source().syntax == Syntax::c && !is_too_costly(subject);
}

bool was_busy(const Subject& subject) {
  return subject.failure.trial.outcome.record.ending == sandbox::Ending::cpu_limit;
}

bool has_large_number(const std::string& one_case) {
  constexpr int kDigits = 4;
  const auto is_digit = [](char byte, bool /*wanted*/) { return text::is_digit(byte); };
  return std::search_n(one_case.begin(), one_case.end(), kDigits, true, is_digit) != one_case.end();
}

bool is_readable(const std::optional<Evidence>& evidence) {
  return evidence && bytes_of(evidence->cases) <= kLargestReadableInput;
}

bool has_growth(const Subject& subject) { return subject.model.scaling != nullptr; }

std::optional<Message> profile_whole(const Subject& subject, const PendingBuild& sampled,
                                     Diagnosis& diagnosis) {
  const std::optional<Advice> advice =
      add_profile(subject, sampled, subject.failing_cases(), kEndlessSeconds, diagnosis);
  return advice ? std::optional(advice->words) : std::nullopt;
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
      Probes probes(subject_, prober_, *smallest);
      const Inquiry inquiry{subject_, subject_.expected(smallest->cases),
                            smallest->trial.outcome.output, &probes};
      within(std::max(seconds_left(), budget_ / 4), budget_,
             [&] { find_cause(inquiry, diagnosis_); });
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
    std::optional<Evidence> best = best_or_test();
    const bool is_unproven =
        is_refuted_ || (subject_.verdict() == Verdict::time_limit && !confirmed_);
    if (best && !is_unproven && bytes_of(best->cases) <= kLargestExample) {
      if (confirmed_) best->trial.ruling = *confirmed_;
      diagnosis_.example = example_of(subject_, *best, subject_.expected(best->cases));
      diagnosis_.example->is_settled = is_settled_;
    }
    const judge::Trial& shown = best && diagnosis_.example ? best->trial : subject_.failure.trial;
    if (!diagnosis_.line) diagnosis_.line = shown.ruling.crash_line();
    return diagnosis_;
  }

 private:
  [[nodiscard]] double seconds_left() const { return budget_ - clock_.seconds(); }

  template <class Work>
  void within(double seconds, double patience, const Work& work) {
    prober_.allow(seconds, patience);
    try {
      work();
    } catch (const OutOfTime&) {
      diagnosis_.has_run_out |= prober_.seconds_left() <= 0;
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

  // Most of a step's cost is the ordinary run and its audit, so at first only the result gets them.
  // Returns whether that has left nothing to do.
  bool shrink_roughly(double seconds) {
    if (subject_.verdict() != Verdict::wrong_answer || !subject_.has_quick_path()) return false;
    Prober rough(subject_, probing_limits(subject_), true);
    const double end = clock_.seconds() + seconds;
    for (std::size_t bytes = SIZE_MAX; clock_.seconds() < end;) {
      const bool has_ended =
          take_rough_turn(rough, std::min(kLongestRoughSeconds, end - clock_.seconds()));
      const std::optional<Evidence>& best = prober_.best();
      if (!prober_.confirm(rough) || !best) return false;
      const bool has_gained = std::exchange(bytes, bytes_of(best->cases)) > bytes_of(best->cases);
      is_settled_ = has_ended && is_readable(best);
      if (has_ended || !has_gained) return is_readable(best);
    }
    return false;
  }

  // False if the time ran out.
  bool take_rough_turn(Prober& rough, double seconds) {
    rough.allow(seconds, seconds / 2);
    try {
      if (!rough.best()) find_failing_input(subject_, rough);
      minimise(rough,
               rough.best().value_or(Evidence{subject_.failing_cases(), subject_.failure.trial}));
      return true;
    } catch (const OutOfTime&) {
      return false;
    }
  }

  void shrink_failure(double seconds) {
    has_searched_ = true;
    const double start = clock_.seconds();
    if (shrink_roughly(0.6 * seconds)) return;
    within(seconds - (clock_.seconds() - start), std::max(3.0, 0.4 * seconds), [&] {
      if (!prober_.best()) find_failing_input(subject_, prober_);
      if (std::optional<Evidence> first = best_or_test()) minimise(prober_, std::move(*first));
      is_settled_ = true;
    });
    const std::optional<Evidence>& other = prober_.other_fault();
    const std::size_t own =
        prober_.best() ? bytes_of(prober_.best()->cases) : subject_.failure.input.size();
    if (other && own > std::max(kLargestReadableInput, 4 * bytes_of(other->cases))) {
      shrink_other_fault(*other, seconds / 3);
    }
  }

  void shrink_other_fault(Evidence start, double seconds) {
    prober_.follow_other_fault();
    is_settled_ = false;
    within(seconds, seconds, [&] {
      minimise(prober_, std::move(start));
      is_settled_ = true;
    });
    if (const auto& best = prober_.best(); best && subject_.has_same_fault(best->trial)) return;
    diagnosis_.explanation.push_back(
        say("This input fails in another way than the first did, so there may be two faults.",
            "이 입력은 처음 틀린 입력과 다른 방식으로 틀립니다. 버그가 둘일 수 있습니다."));
  }

  // For a failure that was found under lower limits than the test's.
  sandbox::Record confirm(const Evidence& smallest, const sandbox::Limits& limits) {
    const judge::Trial trial = subject_.try_cases(smallest.cases, limits);
    confirmed_ = trial.ruling;
    is_refuted_ = !subject_.is_like_verdict(trial.ruling.verdict);
    return trial.outcome.record;
  }

  bool is_slow_for_large_numbers(const PendingBuild& sampled) {
    const std::optional<ValueScaling> scaling =
        value_scaling_of(subject_.model, subject_.failing_cases());
    if (!scaling) return false;
    const Subject scaled{subject_.problem, scaling->model,   subject_.program,
                         subject_.failure, subject_.on_step, subject_.reference};
    return explain_time(scaled, sampled, std::max(seconds_left(), budget_ / 3), scaling->name,
                        diagnosis_) == GrowthIs::the_cause;
  }

  // Either the time grows with the input, or some input makes the program go on for ever.
  void examine_time(const PendingBuild& sampled) {
    const bool is_busy = was_busy(subject_);
    const bool measures_growth = has_growth(subject_);
    const GrowthIs growth = is_busy && measures_growth
                                ? explain_time(subject_, sampled, budget_, {}, diagnosis_)
                                : GrowthIs::unknown;
    if (growth == GrowthIs::the_cause || (is_busy && is_slow_for_large_numbers(sampled))) return;
    // Where growth has not been ruled out it is the likelier cause, and the search is kept short.
    shrink_failure(
        std::max(measures_growth ? seconds_left() - 2 * kEndlessSeconds : 0, budget_ / 4));
    const std::optional<Evidence>& smallest = prober_.best();
    const bool is_stuck = smallest && explain_unfinished(*smallest);
    if (!is_busy) return;
    if (is_stuck && diagnosis_.names_cause) {
      add_profile(subject_, sampled, smallest->cases, kEndlessSeconds / 2, diagnosis_);
      return;
    }
    const std::optional<Message> advice = profile_whole(subject_, sampled, diagnosis_);
    // Where growth was measured and ruled out, advice on constant factors would mislead.
    if (growth == GrowthIs::unknown) diagnosis_.advice = advice;
    if (growth == GrowthIs::unknown && measures_growth) {
      diagnosis_.next_steps.push_back(say("How the time grows could not be measured.",
                                          "실행 시간이 어떻게 늘어나는지는 측정하지 못했습니다."));
    }
  }

  // Shrinking under a short limit ends where a slow program just passes that limit, so an input
  // that it cannot finish in much longer is one on which it is stuck. An unshrunk one shows
  // nothing.
  [[nodiscard]] bool is_too_small_to_be_slow(const Evidence& smallest) const {
    const std::size_t bytes = bytes_of(smallest.cases);
    // An inferred range may have kept a number from shrinking.
    if (subject_.model.is_inferred() && std::ranges::any_of(smallest.cases, has_large_number)) {
      return false;
    }
    if (has_growth(subject_) && bytes <= kTinyInput) return true;
    return is_settled_ && bytes <= kLargestSmallInput && subject_.model.can_shrink();
  }

  // Returns whether the input is one that fails.
  bool explain_unfinished(const Evidence& smallest) {
    sandbox::Limits limits = subject_.failure.limits;
    const bool is_telling = is_too_small_to_be_slow(smallest);
    if (!is_telling && limits.cpu_seconds > kEndlessSeconds) return false;
    limits.cpu_seconds = std::min(limits.cpu_seconds, kEndlessSeconds);
    const sandbox::Record record = confirm(smallest, limits);
    if (is_refuted_ || !confirmed_) return false;
    const bool prints_on = confirmed_->verdict == Verdict::output_limit;
    if (!prints_on) {
      confirmed_->message =
          say("no answer after {:g} s", "{:g}초 안에 답이 나오지 않습니다", limits.cpu_seconds);
    }
    if (record.ending == sandbox::Ending::idle_limit) {
      diagnosis_.add_cause(say("The program sleeps or waits instead of ending.",
                               "프로그램이 끝나지 않고 잠들어 있거나 무언가를 기다립니다."));
    } else if (is_telling && (prints_on || record.ending == sandbox::Ending::cpu_limit) &&
               !add_overread(subject_, smallest, subject_.expected(smallest.cases), diagnosis_)) {
      diagnosis_.add_cause(
          say("Even this small input is not finished. Look for a loop that never ends, or that "
              "runs far longer than the input calls for.",
              "이렇게 작은 입력에서도 끝나지 않습니다. 무한 루프나, 입력에 비해 훨씬 오래 도는 "
              "반복문을 찾아보세요."));
    }
    return true;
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

Diagnosis examine(const Subject& subject, double budget_seconds) {
  // These builds would take the whole budget.
  if (subject.reference != nullptr && subject.reference->audit() != nullptr) {
    until_cancelled([&] { subject.reference->audit()->prepare(); });
  }
  Diagnoser diagnoser(subject, budget_seconds);
  until_cancelled([&] { diagnoser.examine(); });
  return diagnoser.conclusion();
}

Diagnosis examine_whole(const Subject& subject, std::string_view expected) {
  Diagnosis diagnosis{.line = subject.failure.trial.ruling.crash_line()};
  until_cancelled([&] {
    const Evidence test{subject.failing_cases(), subject.failure.trial};
    if (add_overread(subject, test, expected, diagnosis)) return;
    if (sanitizes(subject)) {
      add_violation(subject, subject.start(language::build_sanitized, std::launch::deferred),
                    test.cases, diagnosis);
    } else if (subject.verdict() == Verdict::time_limit && was_busy(subject)) {
      diagnosis.advice = profile_whole(
          subject, subject.start(language::build_sampled, std::launch::deferred), diagnosis);
    }
  });
  return diagnosis;
}

Example example_of(const Subject& subject, const Evidence& evidence, std::string expected) {
  const judge::Ruling& ruling = evidence.trial.ruling;
  const std::size_t named = named_case(evidence.trial, evidence.cases.size());
  Example example{.input = subject.model.input_of(evidence.cases),
                  .expected = std::move(expected),
                  .got = evidence.trial.outcome.output,
                  .fault = ruling.message,
                  .shows_fault = ruling.is_evident,
                  .failing_case = static_cast<int>(named > 0 ? named : evidence.cases.size()),
                  .legal_by = subject.model.legal_by,
                  .errors = judge::errors_of(subject.program, evidence.trial)};
  if (ruling.crash) example.crash = ruling.crash->name;
  if (ruling.verdict == Verdict::wrong_answer) example.place = ruling.place;
  if (subject.problem.is_interactive()) return example;
  until_cancelled(
      [&] { example.has_answered = has_answered(subject, evidence, example.expected); });
  return example;
}

}  // namespace upsolve::diagnose
