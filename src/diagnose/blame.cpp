#include "diagnose/blame.hpp"

#include <algorithm>
#include <unordered_set>

#include "algo/hash.hpp"
#include "diagnose/examine.hpp"
#include "sandbox/interrupt.hpp"
#include "text/characters.hpp"

namespace upsolve::stress {
namespace {

using diagnose::CaseSpan;
using judge::Verdict;
using text::say;

// More than the judge takes, because each trial runs two programs and one of them is slow.
constexpr double kUsualBudget = 15;
constexpr double kRegeneratingShare = 0.7;
// Without a shorter failing input, it goes on for so many seeds, and more if they are quick.
constexpr int kFewestSeeds = 200;
constexpr int kMostSeeds = 2000;
constexpr double kPatienceSeconds = 2;

class Inquiry {
 public:
  Inquiry(const Plan& plan, Comparer& comparer, Input input, const Round& round,
          const judge::OnStep& on_step)
      : plan_(plan),
        comparer_(comparer),
        on_step_(on_step),
        is_reference_(round.has_reference_failed()),
        culprit_(is_reference_ ? *plan.reference : *plan.program),
        limits_(is_reference_ ? culprit_.within_patience(plan.limits) : plan.limits),
        input_(std::move(input)),
        trial_(is_reference_ ? round.reference : round.program) {}

  Fault run() {
    const bool is_checker = !is_reference_ && trial_.ruling.verdict == Verdict::judge_error;
    Fault fault{is_reference_ ? Party::reference : Party::program, &culprit_.source()};
    if (is_checker) fault = {Party::checker};
    if (plan_.diagnoses && !is_checker && !(is_reference_ && is_overwhelmed(trial_.ruling))) {
      fault.diagnosis = diagnosis();
    }
    if (!fault.diagnosis.example) {
      fault.diagnosis.example = {input_.text, comparer_.answer_to(input_.text),
                                 trial_.outcome.output, trial_.ruling.message};
    }
    if (!fault.diagnosis.line && trial_.ruling.crash) {
      fault.diagnosis.line = trial_.ruling.crash->line;
    }
    fault.record = trial_.outcome.record;
    fault.errors = culprit_.program().in_users_terms(trial_.outcome.errors);
    if (input_.making) fault.seed = input_.seed;
    fault.size = input_.size;
    return fault;
  }

 private:
  judge::Trial try_input(const std::string& input, const sandbox::Limits& limits) {
    return is_reference_ ? culprit_.run(sandbox::MemoryFile(input), limits)
                         : comparer_.play(input, limits).program;
  }

  diagnose::Diagnosis diagnosis() {
    const double budget = plan_.diagnosis_seconds.value_or(kUsualBudget);
    const sandbox::Stopwatch clock;
    bool is_settled = plan_.format != nullptr;
    try {
      if (input_.making) is_settled = regenerate(kRegeneratingShare * budget);
    } catch (const sandbox::Interrupted&) {
      if (!sandbox::was_signalled()) throw;
      return {};
    }
    const problem::InputModel unknown;
    const problem::InputModel& model =
        plan_.format != nullptr && can_be_read(*plan_.format) ? *plan_.format : unknown;
    const diagnose::Oracle oracle{
        [&](CaseSpan cases, const sandbox::Limits& limits) {
          return try_input(model.input_of(cases), limits);
        },
        [&](CaseSpan cases) { return comparer_.answer_to(model.input_of(cases)); }};
    const judge::Failure failure{nullptr, sandbox::MemoryFile(input_.text), limits_, trial_};
    diagnose::Diagnosis found =
        diagnose::examine({model, oracle, culprit_.program(), failure, on_step_},
                          std::max(budget - clock.seconds(), budget / 4));
    if (found.example) found.example->is_settled &= is_settled;
    return found;
  }

  // A description can be so loose that its own inputs read in another way, which then fails.
  [[nodiscard]] bool can_be_read(const problem::InputModel& format) const {
    try {
      text::Source source = text::Source::from_bytes("input", input_.text);
      return !format.cases_of(source).empty();
    } catch (const InputError&) {
      return false;
    }
  }

  // Only the generator knows what is legal, so all that can be done is to ask it for more, at the
  // same size and below. False if the time ran out first.
  bool regenerate(double seconds) {
    const sandbox::Stopwatch clock;
    algo::Random random(input_.seed);
    std::unordered_set<std::uint64_t> seen;
    double last_gain = 0;
    std::uint64_t seed = input_.seed;
    for (int tries = 0; tries < kFewestSeeds ||
                        (tries < kMostSeeds && clock.seconds() < last_gain + kPatienceSeconds);
         ++tries) {
      if (clock.seconds() > seconds) return false;
      on_step_(say("looking for a shorter input: {} bytes", "더 짧은 반례 찾는 중: {}바이트",
                   input_.text.size()));
      const int size = random.between(tries % 2 == 0 ? 1 : (input_.size + 1) / 2, input_.size);
      Input next = generated_input(*plan_.generator, size, ++seed, plan_.limits);
      if (!next.is_made() || next.text.size() >= input_.text.size() ||
          !seen.insert(algo::hash_of(next.text)).second) {
        continue;
      }
      judge::Trial trial = try_input(next.text, limits_);
      if (trial.ruling.verdict != trial_.ruling.verdict) continue;
      input_ = std::move(next);
      trial_ = std::move(trial);
      tries = 0;
      last_gain = clock.seconds();
    }
    return true;
  }

  const Plan& plan_;
  Comparer& comparer_;
  const judge::OnStep& on_step_;
  bool is_reference_;
  Helper& culprit_;
  sandbox::Limits limits_;
  Input input_;
  judge::Trial trial_;
};

}  // namespace

void blame(const Plan& plan, Comparer& comparer, Input input, const Round& round,
           const judge::OnStep& on_step, Report& report) {
  const Fault& fault =
      report.fault.emplace(Inquiry(plan, comparer, std::move(input), round, on_step).run());
  report.verdict = round.program.ruling.verdict;
  report.message = fault.diagnosis.example.value_or(diagnose::Example{}).fault;
  if (fault.party != Party::reference) return;
  report.message = say("the reference {} failed, which is not your program's fault: {}",
                       "기준 풀이 {}의 오류이며, 검사한 프로그램의 잘못이 아닙니다: {}",
                       text::escaped(fault.source->path), report.message);
}

}  // namespace upsolve::stress
