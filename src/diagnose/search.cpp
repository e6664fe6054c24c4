#include "diagnose/search.hpp"

#include <algorithm>
#include <limits>
#include <unordered_set>

#include "algo/hash.hpp"
#include "diagnose/blame.hpp"
#include "diagnose/climb.hpp"
#include "diagnose/odd_failures.hpp"
#include "judge/cautions.hpp"
#include "text/characters.hpp"

namespace upsolve::diagnose {
namespace {

using judge::Verdict;
using text::say;

// So many inputs in a row that are old, or too large, mean that there are no others.
constexpr int kMostInVain = 500;
// By then the search gives the large inputs its whole time, until they have reached the limits.
constexpr double kLateShare = 0.3;

constexpr std::size_t kTurnsForALooseInput = 3;
constexpr double kNearLimit = 1.5;

constexpr int kUsualGeneratorSize = 100;
constexpr std::size_t kSmallInARound = 100;
constexpr std::size_t kMostGeneratorsInARound = 4;

int max_size_for(const problem::InputModel& model, const SearchOptions& options) {
  return options.max_size.value_or(model.family_count() > 0 ? model.max_size()
                                                            : kUsualGeneratorSize);
}

class Search {
 public:
  Search(const judge::Judging& judging, const SearchOptions& options, SearchReport& report)
      : judging_(judging),
        options_(options),
        report_(report),
        model_(judging.input_model()),
        reference_(judging.reference()),
        schedule_(std::max<std::size_t>(model_.family_count(), 1), max_size_for(model_, options)),
        climb_(std::max<std::size_t>(model_.family_count(), 1), max_size_for(model_, options)) {
    for (const auto& generator : judging.helpers().generators()) {
      generators_.push_back(generator.get());
    }
  }

  void run() {
    try {
      if (options_.input) try_given(*options_.input);
      while (!options_.input && !is_over()) take_turn();
      settle_odd_failures();
    } catch (const sandbox::Cancelled&) {
      if (comparisons() == 0 && !options_.ends_after_round) throw;
    }
    report_.checks_answers = reference_ != nullptr || (unchecked_ == 0 && comparisons() > 0);
    if (report_.fault) return;
    report_.doubts = odd_failures_.doubts();
    report_.is_silent = !has_printed_ && reference_ != nullptr && comparisons() > 0;
    add_warnings();
  }

 private:
  [[nodiscard]] std::int64_t comparisons() const { return report_.compared.inputs; }
  [[nodiscard]] bool can_model() const { return model_.family_count() > 0; }
  // Then what cannot be trusted is dropped, and is no error.
  [[nodiscard]] bool is_audited() const {
    return reference_ != nullptr && reference_->audit() != nullptr;
  }
  [[nodiscard]] bool can_climb() const {
    return can_model() || std::ranges::any_of(generators_, &judge::Helper::is_given);
  }
  [[nodiscard]] bool owes_seeds() const {
    return generator_turns_ <
           kSmallInARound * std::min(generators_.size(), kMostGeneratorsInARound);
  }
  [[nodiscard]] bool owes_small() const { return can_model() && model_turns_ < kSmallInARound; }

  [[nodiscard]] bool is_over() const {
    const bool has_made_round =
        !owes_seeds() && !owes_small() && (!can_climb() || climb_.has_made_round());
    const bool has_tried = comparisons() > 0 || !report_.dropped.empty();
    return report_.fault || odd_failures_.is_one_due(turns_) || in_vain_ >= kMostInVain ||
           (!can_model() && generators_.empty()) || (options_.ends_after_round && has_made_round) ||
           (options_.runs && comparisons() >= *options_.runs) ||
           (options_.seconds && has_tried && clock_.seconds() >= *options_.seconds);
  }

  void add_warnings() {
    if (report_.skipped > 0) {
      report_.warnings.push_back(
          say("{} inputs were skipped, being too much for the reference or the generator; to "
              "compare more, narrow the ranges or lower --size",
              "기준 풀이나 생성기가 감당하지 못한 입력 {}개는 비교하지 못했습니다. 범위를 좁히거나 "
              "--size를 낮추면 더 많이 비교합니다",
              report_.skipped));
    }
    if (comparisons() == 1 && in_vain_ > 0 && !can_model() && can_climb()) {
      report_.warnings.push_back(
          say("the generator always prints the same; its first argument is the seed",
              "생성기가 늘 같은 입력만 출력합니다. 첫 번째 인자를 시드로 쓰세요"));
    }
    if (unchecked_ > 0 && judging_.problem().checker->traits().is_program) {
      report_.warnings.push_back(
          say("the checker cannot tell that an output is right without a right one to compare",
              "이 체커는 비교할 정답이 없으면 출력이 맞는지 판정하지 못합니다"));
    }
  }

  void try_given(const std::string& input) {
    std::optional<Finding> violation;
    try {
      violation = model_.violation_in("--input", input);
    } catch (const InputError& error) {
      violation = error.finding();
    }
    if (violation) {
      report_.warnings.push_back(
          judging_.problem().inputs ? say("the input breaks its description: {}",
                                          "입력이 형식 설명에 어긋납니다: {}", violation->message())
                                    : say("the validator rejects the input: {}",
                                          "검증기가 입력을 거부합니다: {}", violation->message()));
    }
    compare({input}, {0, 1});
  }

  void take_turn() {
    judging_.host().throw_if_cancelled();
    ++in_vain_;
    const double start = clock_.seconds();
    const bool is_late =
        options_.seconds && comparisons() > 0 && start > kLateShare * *options_.seconds;
    const bool is_round = options_.ends_after_round;
    std::optional<Slot> step;
    if (is_round && can_climb() && !climb_.has_made_round()) {
      // The small inputs come first, unless the program is so slow that the limits would be missed.
      const bool is_due = (!owes_seeds() && !owes_small()) || (is_late && turns_ % 4 == 0);
      if (is_due) step = climb_.step();
    } else if (!is_round && can_climb()) {
      step = climb_.next(start, is_late);
    }
    const bool is_generators_turn =
        is_round && owes_seeds() != owes_small() ? owes_seeds() : turns_ % 2 == 0;
    const std::uint64_t seed = options_.seed + turns_++;
    if (!can_model()) {
      try_generator(step ? *step : schedule_.next(start));
    } else if (!step && !generators_.empty() && is_generators_turn) {
      try_generator(generator_schedule_.next(start));
    } else {
      model_turns_ += step ? 0 : 1;
      const Slot slot = step ? *step : schedule_.next(start);
      try_input(modelled_input(model_, slot, seed), slot);
      if (!step && model_turns_ % kTurnsForALooseInput == 0) try_loose_input(slot, seed);
    }
    if (step) climb_.note_cost(clock_.seconds() - start, clock_.seconds());
  }

  // It may be illegal, so it is not counted, and a reference may fail on it.
  void try_loose_input(const Slot& slot, std::uint64_t seed) {
    const std::shared_ptr<const problem::InputModel>& loose = judging_.problem().loose_inputs;
    if (!loose || report_.fault || odd_failures_.has(judge::Oddity::Kind::guessed_rule)) return;
    MadeInput input =
        modelled_input(*loose, {slot.family % loose->family_count(), slot.size}, seed);
    if (!seen_.contains(algo::hash_of(input.text))) retry(std::move(input));
  }

  // Beside the inputs that are counted.
  void retry(MadeInput input) {
    const judge::Comparison comparison = run_on(input);
    if (!comparison.drop && comparison.program.ruling.verdict != Verdict::accepted) {
      weigh(std::move(input), comparison);
    }
  }

  judge::Comparison run_on(const MadeInput& input) {
    const sandbox::MemoryFile file(input.text);
    const problem::Checker& checker = *judging_.problem().checker;
    if (reference_ != nullptr && input.is_compared) {
      return reference_->compare(judging_.program(), checker, file, limits_);
    }
    return without_reference(file, judge::try_unchecked(judging_.program(), file, limits_));
  }

  judge::Comparison without_reference(const sandbox::MemoryFile& input, judge::Trial trial) {
    std::optional<judge::Ruling> ruling = fault_without_answer(trial);
    if (!ruling && trial.outcome.record.succeeded()) {
      ruling = judge::ruling_without_answer(*judging_.problem().checker, judging_.host(), input,
                                            trial.outcome.output);
    }
    unchecked_ += !ruling && reference_ == nullptr ? 1 : 0;
    trial.ruling = ruling.value_or(judge::Ruling{});
    judge::Comparison comparison{std::move(trial)};
    judge::Validation* const validation = judging_.helpers().validation();
    if (validation == nullptr || comparison.program.ruling.verdict == Verdict::accepted) {
      return comparison;
    }
    if (const std::optional<Message> objection = validation->objection_to(input)) {
      comparison.drop = {judge::Drop::Kind::illegal, *objection};
    }
    return comparison;
  }

  // The limit was set for the problem's own reference and tests, on another machine.
  void add_near_limit(const sandbox::MemoryFile& input, const judge::Trial& trial,
                      judge::Oddities& oddities) {
    if (trial.ruling.verdict != Verdict::time_limit || judging_.problem().has_given_source() ||
        !judging_.has_contests_time() || reference_ == nullptr) {
      return;
    }
    sandbox::Limits longer = limits_;
    longer.cpu_seconds *= kNearLimit;
    const sandbox::Record record = judging_.program().run(input, longer).record;
    if (!record.succeeded()) return;
    oddities = {{judge::Oddity::Kind::near_limit,
                 say("the program ends after {:.2f} s, which is near the limit. This input is not "
                     "one of the contest's, and the contest's machine may be faster",
                     "{:.2f}초면 끝나서 제한과 차이가 작습니다. 실제 대회의 입력이 아니고, 대회 "
                     "채점기가 더 빠를 수도 있습니다",
                     record.cpu_seconds)}};
  }

  // Blames the program, unless the failure is odd enough to wait for a plainer one.
  void weigh(MadeInput input, const judge::Comparison& comparison) {
    const sandbox::MemoryFile file(input.text);
    const bool is_trusted = input.making || options_.input;
    if (comparison.program.ruling.verdict != Verdict::judge_error) {
      input.oddities = judging_.helpers().doubt_finder().oddities_of(file, comparison, is_trusted);
    }
    if (!judge::has_doubt(input.oddities)) add_near_limit(file, comparison.program, input.oddities);
    if (!input.oddities.empty()) return odd_failures_.add({std::move(input), comparison}, turns_);
    blame(judging_, options_, std::move(input), comparison, report_);
    audit_example();
  }

  // A doubt that is shrunk may lose what made it one.
  void settle_odd_failures() {
    for (const OddFailure& failure : odd_failures_.to_shrink()) {
      if (report_.fault || !options_.diagnoses) break;
      MadeInput smaller{.text = shrunk_doubt(judging_, failure.input, failure.comparison),
                        .is_compared = failure.input.is_compared};
      if (smaller.text != failure.input.text) retry(std::move(smaller));
    }
    const OddFailure* const failure = report_.fault ? nullptr : odd_failures_.one_that_counts();
    if (failure == nullptr) return;
    blame(judging_, options_, failure->input, failure->comparison, report_);
    audit_example();
    if (!report_.fault || !report_.fault->diagnosis.example) return;
    Diagnosis& diagnosis = report_.fault->diagnosis;
    const sandbox::MemoryFile shown(diagnosis.example->input);
    for (const auto& oddity : judging_.helpers().doubt_finder().oddities_of(shown, {})) {
      diagnosis.explanation.push_back(
          text::sentence(say("Note that {}", "참고: {}", oddity.reason)));
    }
  }

  void try_generator(const Slot& slot) {
    const std::size_t turn = generator_turns_++;
    judge::Helper& generator = *generators_[turn % generators_.size()];
    MadeInput input =
        generated_input(generator, slot.size, options_.seed + turn / generators_.size());
    if (input.making && !input.is_made()) return blame_generator(input, *input.making, slot);
    std::optional<Finding> violation =
        judging_.problem().inputs ? std::nullopt : model_.violation_in("", input.text);
    if (violation) {
      input.text = text::tidied(input.text);
      violation = model_.violation_in("", input.text);
    }
    if (violation) return drop({judge::Drop::Kind::illegal, violation->cause}, false);
    try_input(std::move(input), slot);
  }

  void try_input(MadeInput input, const Slot& slot) {
    if (!seen_.insert(algo::hash_of(input.text)).second) return;
    judging_.on_step()(say("comparing: {} inputs agree", "비교 중: 입력 {}개 일치", comparisons()));
    if (slot.has_many_cases && odd_failures_.has(judge::Oddity::Kind::many_cases)) return;
    if (!slot.is_large() || slot.size < too_much_for_reference_) {
      return compare(std::move(input), slot);
    }
    ++report_.skipped;
    judge::Trial trial =
        judge::try_unchecked(judging_.program(), sandbox::MemoryFile(input.text), limits_);
    note_unanswered(std::move(input), std::move(trial), report_.unanswered);
  }

  void drop(const judge::Drop& why, bool would_fail) {
    Dropped& dropped = report_.dropped[why.kind];
    if (dropped.inputs++ == 0) dropped.first_reason = why.reason;
    dropped.failures += would_fail ? 1 : 0;
  }

  void compare(MadeInput input, const Slot& slot) {
    if (reference_ == nullptr) {
      const sandbox::MemoryFile file(input.text);
      in_vain_ = 0;
      count_origin(input, slot);
      return note_unanswered(std::move(input),
                             judge::try_unchecked(judging_.program(), file, limits_),
                             report_.compared);
    }
    const judge::Comparison comparison = run_on(input);
    judge::add_cautions(comparison.program, judging_.problem().limits, report_.warnings);
    const sandbox::Record& record = comparison.reference.outcome.record;
    report_.seconds = clock_.seconds();
    if (is_beyond_reference(comparison, slot)) {
      too_much_for_reference_ = std::min(too_much_for_reference_, slot.size);
      skip(slot, record);
      return note_unanswered(std::move(input), comparison.program, report_.unanswered);
    }
    const double making = input.making ? input.making->outcome.record.cpu_seconds : 0;
    // The program's own time does not count: where it is slow, a larger input may be TLE.
    if (!slot.is_large()) schedule_.note_cost(slot, making + record.cpu_seconds, report_.seconds);
    if (comparison.drop && is_audited()) {
      return drop(*comparison.drop, comparison.dropped_verdict != Verdict::accepted &&
                                        comparison.dropped_verdict != Verdict::judge_error);
    }
    in_vain_ = 0;
    report_.compared.add(input.text, judging_.helpers().inputs());
    count_origin(input, slot);
    has_printed_ |= reference_->helper() == nullptr || !comparison.reference.outcome.output.empty();
    if (comparison.program.ruling.verdict == Verdict::accepted) {
      return note_pass(comparison.program);
    }
    weigh(std::move(input), comparison);
  }

  void count_origin(const MadeInput& input, const Slot& slot) {
    report_.generated += input.making ? 1 : 0;
    report_.modelled += input.making || slot.is_large() ? 0 : 1;
  }

  void note_pass(const judge::Trial& trial) {
    sandbox::Record& most = report_.heaviest;
    most.cpu_seconds = std::max(most.cpu_seconds, trial.outcome.record.cpu_seconds);
    most.wall_seconds = std::max(most.wall_seconds, trial.outcome.record.wall_seconds);
    most.peak_memory_bytes =
        std::max(most.peak_memory_bytes, trial.outcome.record.peak_memory_bytes);
  }

  // The last word, on an input that was too large to sanitize at each step.
  void audit_example() {
    if (!is_audited() || !report_.fault || !report_.fault->diagnosis.example) return;
    std::optional<judge::Drop> why;
    const sandbox::MemoryFile shown(report_.fault->diagnosis.example->input);
    until_cancelled([&] { why = reference_->audit()->reason_to_drop_large(shown); });
    if (!why) return;
    drop(*why, true);
    --report_.compared.inputs;
    report_.fault.reset();
    report_.verdict = Verdict::accepted;
    report_.message = {};
  }

  // A brute force may also have arrays or a recursion that are meant for small inputs only.
  bool is_beyond_reference(const judge::Comparison& comparison, const Slot& slot) {
    if (!comparison.has_reference_failed() || !reference_->helper()->is_given()) return false;
    const judge::Ruling& ruling = comparison.reference.ruling;
    if (is_overwhelmed(ruling)) {
      return reference_->helper()->has_ever_finished() || fault_without_answer(comparison.program);
    }
    if (!slot.is_large() || ruling.verdict != Verdict::runtime_error) return false;
    judge::warn_once(say("the reference crashed on a large input: {}",
                         "큰 입력에서 기준 풀이가 비정상 종료했습니다: {}", ruling.message),
                     report_.warnings);
    return true;
  }

  // With no answer to hold it against, no amount of output is known to be too much.
  [[nodiscard]] std::optional<judge::Ruling> fault_without_answer(const judge::Trial& trial) const {
    const sandbox::Outcome& outcome = trial.outcome;
    if (outcome.record.ending == sandbox::Ending::output_limit) return std::nullopt;
    return judge::ruling_on_run(judging_.program(), outcome, limits_, outcome.output.size());
  }

  void note_unanswered(MadeInput input, judge::Trial trial, Coverage& coverage) {
    report_.seconds = clock_.seconds();
    const judge::Comparison alone =
        without_reference(sandbox::MemoryFile(input.text), std::move(trial));
    if (alone.drop) return drop(*alone.drop, true);
    coverage.add(input.text, judging_.helpers().inputs());
    if (alone.program.ruling.verdict == Verdict::accepted) return note_pass(alone.program);
    input.is_compared = false;
    weigh(std::move(input), alone);
  }

  void skip(const Slot& slot, const sandbox::Record& record) {
    ++report_.skipped;
    if (slot.is_large()) return;
    schedule_.note_cost(slot, std::max(record.wall_seconds, 1.0), clock_.seconds());
  }

  void blame_generator(const MadeInput& input, const judge::Trial& trial, const Slot& slot) {
    const judge::Helper& generator = *input.generator;
    if (!generator.is_given()) {
      return drop({judge::Drop::Kind::generator_failed, trial.ruling.message}, false);
    }
    if (is_overwhelmed(trial.ruling) && comparisons() > 0) {
      return skip(slot, trial.outcome.record);
    }
    report_.verdict = Verdict::judge_error;
    report_.message =
        say("the generator {} failed with the seed {} and the size {}, which is not your program's "
            "fault: {}",
            "생성기 {}의 오류(시드 {}, 크기 {})이며, 검사한 프로그램의 잘못이 아닙니다: {}",
            text::escaped(generator.source().path), input.seed, input.size, trial.ruling.message);
    report_.fault = {.party = judge::Party::generator,
                     .source = judge::SourceText::of(generator.source()),
                     .errors = generator.program().in_users_terms(trial.outcome.errors),
                     .seed = input.seed,
                     .size = input.size,
                     .diagnosis = {.line = trial.ruling.crash_line()}};
  }

  const judge::Judging& judging_;
  const SearchOptions& options_;
  SearchReport& report_;
  const problem::InputModel& model_;
  // Null if there is none.
  judge::Reference* reference_;
  std::vector<judge::Helper*> generators_;
  sandbox::Limits limits_ = judging_.limits();
  Schedule schedule_;
  // For the user's generator, where the model has the other.
  Schedule generator_schedule_{1, kUsualGeneratorSize};
  Climb climb_;
  std::size_t turns_ = 0;
  std::size_t generator_turns_ = 0;
  std::size_t model_turns_ = 0;
  // The least size at which it has given up.
  int too_much_for_reference_ = std::numeric_limits<int>::max();
  sandbox::Stopwatch clock_;
  std::unordered_set<std::uint64_t> seen_;
  int in_vain_ = 0;
  bool has_printed_ = false;
  std::int64_t unchecked_ = 0;
  OddFailures odd_failures_;
};

}  // namespace

Message SearchReport::why_nothing_was_run() const {
  if (!dropped.empty()) {
    return say("every input had to be dropped: {}", "모든 입력을 버려야 했습니다: {}",
               dropped.begin()->second.first_reason);
  }
  return say(
      "no input could be made: that takes a generator, or a validator that reads with testlib",
      "입력을 만들 수 없습니다. 생성기나, testlib으로 입력을 읽는 검증기가 필요합니다");
}

SearchReport search(const judge::Judging& judging, const SearchOptions& options) {
  SearchReport report;
  judging.on_step()(say("building the problem's programs", "문제의 프로그램 빌드 중"));
  Search(judging, options, report).run();
  return report;
}

}  // namespace upsolve::diagnose
