#include "diagnose/diagnose.hpp"

#include <algorithm>
#include <future>

#include "diagnose/mistakes.hpp"
#include "diagnose/profile.hpp"
#include "diagnose/sanitizer.hpp"
#include "diagnose/search.hpp"
#include "diagnose/slowness.hpp"
#include "run/interrupt.hpp"
#include "text/characters.hpp"

namespace upsolve::diagnose {
namespace {

using compile::Syntax;
using judge::Verdict;
using text::say;

constexpr double kQuickBudget = 4;
constexpr double kSlowBudget = 17;
// Of the budget. The rest is for repeating the run and naming the mistake.
constexpr double kSearchShare = 0.75;
// A program that has not answered a small case by now is taken not to answer it.
constexpr double kEndlessSeconds = 2;
constexpr std::size_t kLargestExample = 8 * run::kMegabyte;

bool starts_slowly(Syntax syntax) { return syntax == Syntax::java || syntax == Syntax::kotlin; }

bool is_over_limit(const Subject& subject) {
  return subject.verdict() == Verdict::time_limit || subject.verdict() == Verdict::memory_limit;
}

double usual_budget(const Subject& subject) {
  const bool is_slow = subject.failure.trial.outcome.record.cpu_seconds > 1;
  return is_over_limit(subject) || is_slow || starts_slowly(subject.program.source().syntax)
             ? kSlowBudget
             : kQuickBudget;
}

bool has_filled_stack(const Subject& subject) {
  const judge::Trial& trial = subject.failure.trial;
  if (trial.ruling.crash && trial.ruling.crash->name.ends_with("StackOverflowError")) return true;
  return subject.verdict() == Verdict::runtime_error &&
         trial.outcome.record.peak_memory_bytes > 64 * run::kMegabyte &&
         trial.outcome.record.peak_memory_bytes >= subject.failure.limits.stack_bytes;
}

// A smaller input that takes much longer than the test did has met another fault.
run::Limits probing_limits(const Subject& subject) {
  run::Limits limits = subject.failure.limits;
  const Syntax syntax = subject.program.source().syntax;
  double moment = starts_slowly(syntax) ? 1 : 0.4;
  if (syntax == Syntax::c && subject.verdict() == Verdict::time_limit) moment = 0.05;
  const double usual = subject.verdict() == Verdict::time_limit
                           ? 0
                           : subject.failure.trial.outcome.record.cpu_seconds;
  limits.cpu_seconds = std::min(limits.cpu_seconds, moment + 3 * usual);
  // What goes on for ever is found sooner under a lower limit.
  if (subject.verdict() == Verdict::output_limit) limits.output_bytes = 2 * run::kMegabyte;
  if (has_filled_stack(subject)) {
    limits.stack_bytes = std::min(limits.stack_bytes, 16 * run::kMegabyte);
  }
  return limits;
}

class Diagnoser {
 public:
  Diagnoser(const Subject& subject, double budget)
      : subject_(subject), budget_(budget), prober_(subject, probing_limits(subject)) {}

  void examine() {
    const compile::Builder& builder = subject_.program.builder();
    const Verdict verdict = subject_.verdict();
    if (verdict == Verdict::time_limit) {
      return examine_time(std::async(std::launch::async, build_sampled, std::cref(builder)));
    }
    if (verdict == Verdict::memory_limit &&
        explain_memory(subject_, kSearchShare * budget_, diagnosis_)) {
      return;
    }
    const bool sanitizes = builder.source().syntax == Syntax::c && verdict != Verdict::memory_limit;
    const PendingBuild sanitized =
        std::async(sanitizes ? std::launch::async : std::launch::deferred, build_sanitized,
                   std::cref(builder));
    shrink_failure(kSearchShare * seconds_left());
    const std::optional<Evidence> smallest = prober_.best();
    if (smallest && bytes_of(smallest->cases) <= kLargestExample) {
      within(std::max(seconds_left(), budget_ / 4), budget_, [&] { find_cause(*smallest); });
    }
    if (smallest && (has_filled_stack(subject_) || verdict == Verdict::output_limit)) {
      confirm(*smallest, subject_.failure.limits);
    }
    if (!sanitizes) return;
    subject_.on_step(say("running with sanitizers", "새니타이저로 실행 중"));
    if (const std::optional<run::Path>& build = sanitized.get()) {
      const Cases cases = smallest ? smallest->cases : subject_.failing_cases();
      if (const auto violation = run_sanitized(subject_, *build, cases)) add(*violation);
    }
  }

  Diagnosis conclusion() {
    // If there was no time to find anything smaller, the test itself is the best so far.
    const judge::Failure& failure = subject_.failure;
    if (!prober_.best() && !is_over_limit(subject_) && failure.input.size() <= kLargestExample) {
      prober_.keep({subject_.failing_cases(), failure.trial});
    }
    const std::optional<Evidence>& best = prober_.best();
    const std::optional<judge::Crash>& crash = failure.trial.ruling.crash;
    const bool is_unproven =
        is_refuted_ || (subject_.verdict() == Verdict::time_limit && !confirmed_);
    if (!best || is_unproven || bytes_of(best->cases) > kLargestExample) {
      if (!diagnosis_.line && crash) diagnosis_.line = crash->line;
      return diagnosis_;
    }
    const std::string input = input_of(subject_.problem, best->cases);
    const judge::Ruling& ruling = confirmed_ ? *confirmed_ : best->trial.ruling;
    diagnosis_.example = Example{input,
                                 judge::answer(subject_.task, run::MemoryFile(input)),
                                 best->trial.outcome.output,
                                 ruling.message,
                                 ruling.place.case_number > 0,
                                 is_settled_};
    if (subject_.verdict() == Verdict::time_limit) {
      diagnosis_.example->fault = say("no answer", "답이 나오지 않습니다");
    }
    if (!diagnosis_.line && ruling.crash) diagnosis_.line = ruling.crash->line;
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

  void shrink_failure(double seconds) {
    within(seconds, std::max(3.0, 0.4 * seconds), [&] {
      find_failing_input(subject_, prober_);
      minimise(prober_);
      is_settled_ = true;
    });
  }

  // For a failure that was found under lower limits than the test's.
  void confirm(const Evidence& smallest, const run::Limits& limits) {
    const run::MemoryFile input(input_of(subject_.problem, smallest.cases));
    confirmed_ = judge::try_program(subject_.task, subject_.program, input, limits).ruling;
    is_refuted_ = confirmed_->verdict != subject_.verdict();
  }

  // Either the time grows with the input, or some input makes the program go on for ever.
  void examine_time(const PendingBuild& sampled) {
    const bool was_busy = subject_.failure.trial.outcome.record.ending == run::Ending::cpu_limit;
    if (was_busy && explain_time(subject_, sampled, kSearchShare * budget_, diagnosis_)) return;
    shrink_failure(std::max(seconds_left() - 2 * kEndlessSeconds, budget_ / 4));
    const std::optional<Evidence>& smallest = prober_.best();
    if (!smallest) {
      if (was_busy) {
        add_profile(subject_, sampled, subject_.failing_cases(), kEndlessSeconds, diagnosis_);
      }
      return;
    }
    run::Limits limits = subject_.failure.limits;
    limits.cpu_seconds = std::min(limits.cpu_seconds, kEndlessSeconds);
    confirm(*smallest, limits);
    if (!is_refuted_ && was_busy) {
      diagnosis_.explanation.push_back(
          say("Even this input was not finished after {:g} s. Look for a loop that never ends.",
              "이 입력조차 {:g}초 안에 끝나지 않았습니다. 끝나지 않는 반복문을 찾아보세요.",
              limits.cpu_seconds));
    } else if (!is_refuted_) {
      diagnosis_.explanation.push_back(
          say("The program sleeps or waits instead of ending.",
              "프로그램이 끝나지 않고 잠들어 있거나 무언가를 기다립니다."));
    }
    if (was_busy) add_profile(subject_, sampled, smallest->cases, kEndlessSeconds / 2, diagnosis_);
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
    std::optional<NamedMistake> mistake;
    if (subject_.verdict() == Verdict::wrong_answer) {
      mistake = name_mistake(subject_, prober_, smallest);
    }
    if (!mistake && needs_company) mistake = name_carry_over(prober_, smallest);
    if (!mistake) return;
    diagnosis_.mistake = mistake->id;
    diagnosis_.explanation.push_back(mistake->explanation);
  }

  void add(const Violation& violation) {
    diagnosis_.line = violation.line;
    diagnosis_.explanation.push_back(
        subject_.verdict() == Verdict::runtime_error
            ? say("It goes wrong at line {}: {}.", "{}번째 줄에서 잘못됩니다: {}.", violation.line,
                  violation.what)
            : say("Line {} has undefined behaviour on this input: {}.",
                  "이 입력에서 {}번째 줄이 정의되지 않은 동작을 합니다: {}.", violation.line,
                  violation.what));
  }

  const Subject& subject_;
  double budget_;
  run::Stopwatch clock_;
  Prober prober_;
  Diagnosis diagnosis_;
  bool is_settled_ = false;
  bool is_refuted_ = false;
  std::optional<judge::Ruling> confirmed_;
};

}  // namespace

Diagnosis diagnose(const problem::Task& task, compile::Program& program,
                   const judge::Failure& failure, std::optional<double> budget_seconds,
                   const judge::OnStep& on_step) {
  if (task.problem == nullptr || failure.trial.ruling.verdict == Verdict::judge_error) return {};
  const Subject subject{task, *task.problem, program, failure, on_step};
  Diagnoser diagnoser(subject, budget_seconds.value_or(usual_budget(subject)));
  try {
    diagnoser.examine();
  } catch (const run::Interrupted&) {
    if (!run::was_signalled()) throw;
  }
  return diagnoser.conclusion();
}

}  // namespace upsolve::diagnose
