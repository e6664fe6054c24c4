#include "diagnose/blame.hpp"

#include <algorithm>
#include <unordered_set>

#include "algo/hash.hpp"
#include "diagnose/diagnose.hpp"
#include "diagnose/examine.hpp"
#include "diagnose/shrink.hpp"
#include "diagnose/trial_limits.hpp"
#include "text/characters.hpp"

namespace upsolve::diagnose {
namespace {

using judge::Party;
using judge::Verdict;
using text::say;

// More than after a test, because each trial runs two programs and one of them is slow.
constexpr double kUsualBudget = 15;
constexpr double kRegeneratingShare = 0.7;
// Without a shorter failing input, it goes on for so many seeds, and more if they are quick.
constexpr int kFewestSeeds = 200;
constexpr int kMostSeeds = 2000;
constexpr double kPatienceSeconds = 2;

// A description can be so loose that its own inputs read in another way, which then fails.
bool can_read(const problem::InputModel& model, const std::string& input) {
  try {
    return !model.cases_in(input).empty();
  } catch (const InputError&) {
    return false;
  }
}

class FaultFinder {
 public:
  FaultFinder(const judge::Judging& judging, MadeInput input, const judge::Comparison& comparison)
      : judging_(judging),
        reference_(comparison.has_reference_failed() ? judging.reference()->helper() : nullptr),
        input_(std::move(input)),
        failure_{nullptr,
                 sandbox::MemoryFile(input_.text),
                 reference_ != nullptr ? reference_->patience() : judging.limits(),
                 reference_ != nullptr ? comparison.reference : comparison.program,
                 {},
                 input_.oddities} {}

  Fault run(const SearchOptions& options) {
    const Subject whole = subject(problem::InputModel::unknown());
    const judge::Trial& trial = failure_.trial;
    Fault fault{reference_ != nullptr ? Party::reference : Party::program,
                judge::SourceText::of(whole.program.source())};
    if (reference_ == nullptr && trial.ruling.verdict == Verdict::judge_error) {
      fault = {Party::checker};
    } else if (options.diagnoses &&
               (reference_ == nullptr || !judge::is_over_limit(trial.ruling.verdict))) {
      fault.diagnosis = diagnosis(options.diagnosis_seconds.value_or(kUsualBudget));
    }
    if (!fault.diagnosis.example) {
      fault.diagnosis.example =
          example_of(whole, {{input_.text}, trial}, whole.expected({&input_.text, 1}));
    }
    const bool is_generated = input_.making && fault.diagnosis.example->input == input_.text;
    if (judging_.helpers().validation() != nullptr) {
      fault.diagnosis.example->legal_by = problem::LegalBy::validator;
    } else if (is_generated) {
      fault.diagnosis.example->legal_by = problem::LegalBy::generator;
    }
    if (!fault.diagnosis.line) fault.diagnosis.line = trial.ruling.crash_line();
    fault.record = trial.outcome.record;
    fault.errors = whole.program.in_users_terms(trial.outcome.errors);
    if (is_generated) {
      fault.seed = input_.seed;
      fault.generator = sandbox::Path(input_.generator->source().path).filename();
    }
    fault.size = input_.size;
    return fault;
  }

  // Only shrinks it, and not for long.
  std::string smaller_input() {
    constexpr double kSeconds = 1.5;
    const std::shared_ptr<const problem::InputModel>& loose = judging_.problem().loose_inputs;
    const bool is_loose = input_.oddities.front().kind == judge::Oddity::Kind::guessed_rule;
    const problem::InputModel& model = is_loose ? *loose : judging_.input_model();
    if (!can_read(model, input_.text)) return input_.text;
    const Subject shrunk = subject(model);
    Prober prober(shrunk, probing_limits(shrunk));
    prober.allow(kSeconds, kSeconds);
    try {
      until_cancelled([&] { shrink(prober, {shrunk.failing_cases(), failure_.trial}); });
    } catch (const OutOfTime&) {  // NOLINT(bugprone-empty-catch): the best so far will do.
    }
    const std::optional<Evidence>& best = prober.best();
    return best ? model.input_of(best->cases) : input_.text;
  }

 private:
  [[nodiscard]] Subject subject(const problem::InputModel& model) const {
    const bool is_program = reference_ == nullptr;
    return {judging_.problem(),
            model,
            is_program ? judging_.program() : reference_->program(),
            failure_,
            judging_.on_step(),
            is_program && input_.is_compared ? judging_.reference() : nullptr,
            nullptr,
            is_program ? &judging_.helpers().doubt_finder() : nullptr,
            is_program ? &judging_ : nullptr};
  }

  Diagnosis diagnosis(double budget) {
    const sandbox::Stopwatch clock;
    const problem::InputModel& model = judging_.input_model();
    bool is_settled = model.can_shrink();
    try {
      if (input_.making && !model.maker) {
        is_settled =
            regenerate((is_settled ? kRegeneratingShare / 3 : kRegeneratingShare) * budget) ||
            is_settled;
      }
    } catch (const sandbox::Cancelled&) {
      return {};
    }
    Diagnosis found =
        diagnose(subject(can_read(model, input_.text) ? model : problem::InputModel::unknown()),
                 std::max(budget - clock.seconds(), budget / 4));
    if (found.example) found.example->is_settled &= is_settled;
    return found;
  }

  // Only the generator knows what is legal, so all that can be done is to ask it for more, at the
  // same size and below. False if the time ran out first.
  bool regenerate(double seconds) {
    const Subject whole = subject(problem::InputModel::unknown());
    const sandbox::Stopwatch clock;
    algo::Random random(input_.seed);
    std::unordered_set<std::uint64_t> seen;
    double last_gain = 0;
    std::uint64_t seed = input_.seed;
    for (int tries = 0; tries < kFewestSeeds ||
                        (tries < kMostSeeds && clock.seconds() < last_gain + kPatienceSeconds);
         ++tries) {
      if (clock.seconds() > seconds) return false;
      whole.on_step(say("looking for a shorter input: {} bytes", "더 짧은 반례 찾는 중: {}바이트",
                        input_.text.size()));
      const int most = std::max(input_.size, 1);
      const int size = random.between(tries % 2 == 0 ? 1 : (most + 1) / 2, most);
      MadeInput next = generated_input(*input_.generator, {.size = size}, ++seed);
      if (!next.is_made() || next.text.size() >= input_.text.size() ||
          !seen.insert(algo::hash_of(next.text)).second) {
        continue;
      }
      judge::Trial trial = whole.screen_cases({&next.text, 1}, failure_.limits);
      if (!whole.has_same_fault(trial)) continue;
      input_ = std::move(next);
      failure_.input = sandbox::MemoryFile(input_.text);
      failure_.trial = std::move(trial);
      tries = 0;
      last_gain = clock.seconds();
    }
    return true;
  }

  const judge::Judging& judging_;
  // Null unless it is the one that failed.
  judge::Helper* reference_;
  MadeInput input_;
  judge::Failure failure_;
};

}  // namespace

std::string shrunk_doubt(const judge::Judging& judging, MadeInput input,
                         const judge::Comparison& comparison) {
  return FaultFinder(judging, std::move(input), comparison).smaller_input();
}

void blame(const judge::Judging& judging, const SearchOptions& options, MadeInput input,
           const judge::Comparison& comparison, SearchReport& report) {
  const Fault& fault =
      report.fault.emplace(FaultFinder(judging, std::move(input), comparison).run(options));
  report.verdict = comparison.program.ruling.verdict;
  report.message = fault.diagnosis.example.value_or(Example{}).fault;
  if (fault.party != Party::reference || !fault.source) return;
  report.message = say("the reference {} failed, which is not your program's fault: {}",
                       "기준 풀이 {}의 오류이며, 검사한 프로그램의 잘못이 아닙니다: {}",
                       text::escaped(fault.source->path), report.message);
}

}  // namespace upsolve::diagnose
