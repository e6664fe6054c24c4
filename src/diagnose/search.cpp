#include "diagnose/search.hpp"

#include <algorithm>
#include <limits>
#include <unordered_set>

#include "algo/hash.hpp"
#include "diagnose/failures.hpp"
#include "diagnose/sources/source.hpp"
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

class Search {
 public:
  Search(const judge::Judging& judging, const SearchOptions& options, SearchReport& report)
      : judging_(judging),
        options_(options),
        report_(report),
        model_(judging.input_model()),
        reference_(judging.reference()),
        sources_(options.input ? InputSources() : sources_for(judging, options)),
        failures_(judging, options, report) {}

  void run() {
    try {
      if (options_.input) try_given(*options_.input);
      while (!is_over() && !failures_.has_one_waited()) take_turn();
      failures_.settle();
    } catch (const sandbox::Cancelled&) {
      if (comparisons() == 0 && !options_.ends_after_round) throw;
    }
    report_.checks_answers = reference_ != nullptr || (unchecked_ == 0 && comparisons() > 0);
    if (report_.fault) return;
    report_.doubts = failures_.doubts();
    report_.is_silent = !has_printed_ && reference_ != nullptr && comparisons() > 0;
    add_warnings();
  }

 private:
  [[nodiscard]] std::int64_t comparisons() const { return report_.compared.inputs; }

  [[nodiscard]] bool is_over() const {
    const bool has_tried = comparisons() > 0 || !report_.dropped.empty();
    const bool is_out_of_time = options_.seconds && clock_.seconds() >= *options_.seconds;
    const bool is_out_of_runs = options_.runs && comparisons() >= *options_.runs;
    const bool is_out_of_inputs = sources_.empty() || in_vain_ >= kMostInVain;
    return report_.fault || is_out_of_inputs || is_out_of_runs || (is_out_of_time && has_tried);
  }

  void take_turn() {
    judging_.host().throw_if_cancelled();
    ++in_vain_;
    Turn turn{turns_, options_.seed + turns_, clock_.seconds()};
    turn.is_late =
        options_.seconds && comparisons() > 0 && turn.now > kLateShare * *options_.seconds;
    ++turns_;
    const auto claim_of = [&](const auto& source) { return source->claim(turn); };
    // The chosen one goes to the back, so the first of equals has waited longest.
    const auto chosen = std::ranges::max_element(sources_, {}, claim_of);
    std::rotate(chosen, chosen + 1, sources_.end());
    InputSource& source = *sources_.back();
    helpers_seconds_.reset();
    try_made(source.next(turn));
    source.note_cost(turn, {clock_.seconds() - turn.now, helpers_seconds_});
    if (options_.ends_after_round && source.has_made_round()) sources_.pop_back();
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
    if (comparisons() == 1 && in_vain_ > 0 && !model_.maker &&
        std::ranges::any_of(judging_.problem().generators, &problem::Source::is_users)) {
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
    compare({input});
  }

  void try_made(MadeInput input) {
    if (input.making && !input.is_made()) return blame_generator(input, *input.making);
    if (input.making && !judging_.problem().inputs && !make_legal(input.text)) return;
    const std::uint64_t hash = algo::hash_of(input.text);
    if (input.may_be_illegal) {
      const bool is_of_use =
          !seen_.contains(hash) && !failures_.has(judge::Oddity::Kind::guessed_rule);
      if (is_of_use) failures_.try_aside(std::move(input));
      return;
    }
    if (!seen_.insert(hash).second) return;
    judging_.on_step()(say("comparing: {} inputs agree", "비교 중: 입력 {}개 일치", comparisons()));
    if (input.slot.has_many_cases && failures_.has(judge::Oddity::Kind::many_cases)) return;
    if (!input.slot.is_large() || input.slot.size < too_much_for_reference_) {
      return compare(std::move(input));
    }
    ++report_.skipped;
    run_alone(std::move(input), report_.unanswered);
  }

  // A generator may end its lines with blanks. If the input is still illegal, it is dropped.
  bool make_legal(std::string& input) {
    if (!model_.violation_in("", input)) return true;
    input = text::tidied(input);
    const std::optional<Finding> violation = model_.violation_in("", input);
    if (violation) report_.drop({judge::Drop::Kind::illegal, violation->cause}, false);
    return !violation;
  }

  void compare(MadeInput input) {
    if (reference_ == nullptr) {
      count_origin(input);
      return run_alone(std::move(input), report_.compared);
    }
    const judge::Comparison comparison = compare_on(input, judging_);
    judge::add_cautions(comparison.program, judging_.problem().limits, report_.warnings);
    const sandbox::Record& record = comparison.reference.outcome.record;
    report_.seconds = clock_.seconds();
    if (is_beyond_reference(comparison, input.slot)) {
      too_much_for_reference_ = std::min(too_much_for_reference_, input.slot.size);
      skip(record);
      return note_unanswered(std::move(input), comparison.program, report_.unanswered);
    }
    const double making = input.making ? input.making->outcome.record.cpu_seconds : 0;
    helpers_seconds_ = making + record.cpu_seconds;
    // With an audit, what cannot be trusted is dropped, and is no error.
    if (comparison.drop && reference_->audit() != nullptr) {
      const Verdict dropped = comparison.dropped_verdict;
      return report_.drop(*comparison.drop,
                          dropped != Verdict::accepted && dropped != Verdict::judge_error);
    }
    report_.compared.add(input.text, model_);
    count_origin(input);
    has_printed_ |= reference_->helper() == nullptr || !comparison.reference.outcome.output.empty();
    if (comparison.program.ruling.verdict == Verdict::accepted) {
      return note_pass(comparison.program);
    }
    failures_.weigh(std::move(input), comparison);
  }

  void count_origin(const MadeInput& input) {
    in_vain_ = 0;
    report_.generated += input.making ? 1 : 0;
    report_.modelled += input.making || input.slot.is_large() ? 0 : 1;
  }

  void note_pass(const judge::Trial& trial) {
    sandbox::Record& most = report_.heaviest;
    most.cpu_seconds = std::max(most.cpu_seconds, trial.outcome.record.cpu_seconds);
    most.wall_seconds = std::max(most.wall_seconds, trial.outcome.record.wall_seconds);
    most.peak_memory_bytes =
        std::max(most.peak_memory_bytes, trial.outcome.record.peak_memory_bytes);
  }

  // A brute force may also have arrays or a recursion that are meant for small inputs only.
  bool is_beyond_reference(const judge::Comparison& comparison, const Slot& slot) {
    if (!comparison.has_reference_failed() || !reference_->helper()->may_be_slow()) return false;
    const judge::Ruling& ruling = comparison.reference.ruling;
    if (judge::is_over_limit(ruling.verdict)) {
      return reference_->helper()->has_ever_finished() ||
             fault_without_answer(comparison.program, judging_);
    }
    if (!slot.is_large() || ruling.verdict != Verdict::runtime_error) return false;
    judge::warn_once(say("the reference crashed on a large input: {}",
                         "큰 입력에서 기준 풀이가 비정상 종료했습니다: {}", ruling.message),
                     report_.warnings);
    return true;
  }

  void run_alone(MadeInput input, Coverage& coverage) {
    judge::Trial trial = judge::try_unchecked(judging_.program(), sandbox::MemoryFile(input.text),
                                              judging_.limits());
    note_unanswered(std::move(input), std::move(trial), coverage);
  }

  void note_unanswered(MadeInput input, judge::Trial trial, Coverage& coverage) {
    report_.seconds = clock_.seconds();
    const judge::Comparison alone = without_reference(input, std::move(trial), judging_);
    unchecked_ += !alone.is_checked && reference_ == nullptr ? 1 : 0;
    if (alone.drop) return report_.drop(*alone.drop, true);
    coverage.add(input.text, model_);
    if (alone.program.ruling.verdict == Verdict::accepted) return note_pass(alone.program);
    input.is_compared = false;
    failures_.weigh(std::move(input), alone);
  }

  void skip(const sandbox::Record& record) {
    ++report_.skipped;
    helpers_seconds_ = std::max(record.wall_seconds, 1.0);
  }

  void blame_generator(const MadeInput& input, const judge::Trial& trial) {
    const judge::Helper& generator = *input.generator;
    if (!generator.origin().is_users()) {
      return report_.drop({judge::Drop::Kind::generator_failed, trial.ruling.message}, false);
    }
    if (judge::is_over_limit(trial.ruling.verdict) && comparisons() > 0) {
      return skip(trial.outcome.record);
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
  // Those that have yet to do their share.
  InputSources sources_;
  Failures failures_;
  std::size_t turns_ = 0;
  // Of this turn; see TurnCost.
  std::optional<double> helpers_seconds_;
  // The least size at which it has given up.
  int too_much_for_reference_ = std::numeric_limits<int>::max();
  sandbox::Stopwatch clock_;
  std::unordered_set<std::uint64_t> seen_;
  int in_vain_ = 0;
  bool has_printed_ = false;
  std::int64_t unchecked_ = 0;
};

}  // namespace

void SearchReport::drop(const judge::Drop& why, bool would_fail) {
  Dropped& alike = dropped[why.kind];
  if (alike.inputs++ == 0) alike.first_reason = why.reason;
  alike.failures += would_fail ? 1 : 0;
}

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
