#include "diagnose/search.hpp"

#include <algorithm>
#include <limits>
#include <unordered_set>

#include "algo/hash.hpp"
#include "diagnose/failures.hpp"
#include "diagnose/feed.hpp"
#include "diagnose/passes.hpp"
#include "judge/cautions.hpp"
#include "text/characters.hpp"

namespace upsolve::diagnose {
namespace {

using judge::Verdict;
using text::say;

// So many inputs in a row that are old, or too large, mean that there are no others.
constexpr int kMostInVain = 500;
// With so many dropped for each one that is compared, a promise is too seldom kept by chance.
constexpr std::int64_t kMostUnansweredForOne = 100;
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
        failures_(judging, options, report),
        passes_(judging, report),
        watch_(judging, options),
        feed_({judging, options, watch_}, std::bind_front(&Search::is_worth_screening, this)) {}

  void run() {
    try {
      if (options_.input) try_given(*options_.input);
      while (!is_over() && !failures_.has_one_waited() && take_turn()) {
      }
      report_.is_cut_short = is_over() && feed_.is_short_of_limits();
      if (!report_.fault) time_slowest();
      failures_.settle();
      if (!report_.fault) passes_.warn_if_slow(options_.diagnoses);
      if (!report_.fault) watch_.add_findings(passes_.largest_quick_input(), report_);
    } catch (const sandbox::Cancelled&) {
      if (comparisons() == 0 && !options_.ends_after_round) throw;
    }
    report_.checks_answers = reference_ != nullptr || (unchecked_ == 0 && comparisons() > 0);
    if (report_.fault) return;
    report_.doubts = failures_.doubts();
    report_.is_exhaustive =
        has_tried_all_ && report_.checks_answers && report_.dropped.empty() && report_.skipped == 0;
    report_.is_silent = !has_printed_ && reference_ != nullptr && comparisons() > 0;
    add_warnings();
  }

 private:
  [[nodiscard]] std::int64_t comparisons() const { return report_.compared.inputs; }

  [[nodiscard]] bool is_over() const {
    const bool has_tried = comparisons() > 0 || !report_.dropped.empty();
    const double more = feed_.is_short_of_limits() ? options_.seconds_for_limits : 0;
    const bool is_out_of_time = options_.seconds && clock_.seconds() >= *options_.seconds + more;
    const bool is_out_of_runs = options_.runs && comparisons() >= *options_.runs;
    // Every later failure would be as doubtful.
    const bool is_in_doubt = failures_.has(judge::Oddity::Kind::unkept_promise);
    const bool is_hopeless = unanswered_ >= kMostUnansweredForOne * (comparisons() + 1);
    return report_.fault || is_in_doubt || is_hopeless || is_out_of_runs ||
           (is_out_of_time && has_tried);
  }

  [[nodiscard]] Turn turn_now() const {
    const double now = clock_.seconds();
    return {
        .now = now,
        .is_late = options_.seconds && comparisons() > 0 && now > kLateShare * *options_.seconds,
        .is_exhausted = in_vain_ >= kMostInVain};
  }

  // False if there are no more inputs.
  bool take_turn() {
    judging_.host().throw_if_cancelled();
    std::optional<Candidate> candidate =
        feed_.next(turn_now(), options_.runs ? *options_.runs - comparisons() : SIZE_MAX);
    if (candidate) {
      const sandbox::Stopwatch clock;
      ++in_vain_;
      helpers_seconds_.reset();
      Result result{candidate->draw.slot};
      if (candidate->input) try_candidate(std::move(*candidate->input), *candidate, result);
      result.whole = candidate->seconds + clock.seconds();
      result.helpers = helpers_seconds_;
      candidate->source->note(turn_now(), result);
    }
    has_tried_all_ |= feed_.has_given_all();
    return candidate.has_value();
  }

  // On any thread.
  [[nodiscard]] bool is_worth_screening(const MadeInput& input, bool is_watched) const {
    if ((is_watched ? watched_ : seen_).contains(algo::hash_of(input.text))) return false;
    // A validator that gives a maker can be asked on any thread, and its model remembers.
    const bool is_illegal =
        needs_validating(input) && model_.maker && model_.violation_in("", input.text);
    return !is_illegal && !is_known_to_fail(input) && !is_too_large(input);
  }

  [[nodiscard]] bool needs_validating(const MadeInput& input) const {
    return input.making && !judging_.problem().inputs;
  }

  [[nodiscard]] bool is_known_to_fail(const MadeInput& input) const {
    using Kind = judge::Oddity::Kind;
    return (input.may_be_illegal && failures_.has(Kind::guessed_rule)) ||
           (input.slot.has_many_cases && failures_.has(Kind::many_cases));
  }

  [[nodiscard]] bool is_too_large(const MadeInput& input) const {
    return input.slot.is_large() && input.slot.size >= too_much_for_reference_;
  }

  void time_slowest() {
    const std::optional<std::string> input = passes_.input_to_time();
    if (!input) return;
    const judge::Comparison comparison = compare_on({*input}, judging_);
    if (comparison.drop) return;
    if (comparison.program.ruling.verdict == Verdict::accepted) {
      return passes_.note(*input, comparison);
    }
    failures_.weigh({*input}, comparison);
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
    compare({input}, {});
  }

  void try_candidate(MadeInput input, const Candidate& candidate, Result& result) {
    if (input.is_yet_to_be_made()) {
      input = generated_input(*input.generator, input.slot, input.seed);
    }
    if (!input.is_made() && input.making) return blame_generator(input, *input.making);
    std::optional<judge::Screening> screening = candidate.screening;
    const std::size_t bytes = input.text.size();
    if (needs_validating(input) && !make_legal(input.text)) return;
    if (input.text.size() != bytes) screening.reset();
    const std::uint64_t hash = algo::hash_of(input.text);
    const bool has_passed = screening && screening->has_passed;
    if (has_passed && candidate.draw.is_watched && watched_.insert(hash).second) {
      result.is_new = watch_.note(input.text, *screening);
      result.work = work_in(*screening);
      result.watched_input = input.text;
    }
    if (seen_.contains(hash) || is_known_to_fail(input)) return;
    if (input.may_be_illegal) return has_passed ? void() : failures_.try_aside(std::move(input));
    seen_.insert(hash);
    if (seems_to_break_promise(input, screening)) return drop_unanswered();
    judging_.on_step()(say("comparing: {} inputs agree", "비교 중: 입력 {}개 일치", comparisons()));
    if (has_passed) return note_screened(input, *screening, candidate.draw.is_watched);
    if (!is_too_large(input)) return compare(std::move(input), screening);
    ++report_.skipped;
    run_alone(std::move(input), report_.unanswered, {});
  }

  // Most inputs may break a promise that could not be kept, so these get no ordinary run.
  bool seems_to_break_promise(const MadeInput& input,
                              const std::optional<judge::Screening>& screening) {
    const problem::Promises& promises = judging_.problem().promises;
    if (promises.unkept.empty() || reference_ == nullptr || input.making || input.slot.is_large() ||
        input.text.size() > judge::kLargestQuickInput) {
      return false;
    }
    const sandbox::Stopwatch clock;
    const std::optional<sandbox::Served> answer =
        screening && screening->program ? screening->reference
                                        : reference_->helper()->answer_quickly(input.text);
    if (answer) return promises.seem_broken_by(answer->output);
    helpers_seconds_ = clock.seconds();
    return true;
  }

  void drop_unanswered() {
    ++unanswered_;
    report_.drop({judge::Drop::Kind::reference_failed, judge::kNoAnswer.message()}, false);
  }

  void note_screened(const MadeInput& input, const judge::Screening& screening, bool is_watched) {
    report_.seconds = clock_.seconds();
    report_.compared.add(input.text, model_);
    count_origin(input);
    // A watched build is slower.
    if (!is_watched) passes_.note_screened(input.text, screening);
    unchecked_ += screening.reference ? 0 : 1;
    if (!screening.reference) return;
    helpers_seconds_ = screening.reference->wall_seconds + seconds_making(input);
    has_printed_ |= !screening.reference->output.empty();
  }

  static double seconds_making(const MadeInput& input) {
    if (!input.making) return 0;
    return std::max(0.0,
                    input.making->outcome.record.wall_seconds - input.generator->start_seconds());
  }

  // A generator may end its lines with blanks. If the input is still illegal, it is dropped.
  bool make_legal(std::string& input) {
    if (!model_.violation_in("", input)) return true;
    input = text::tidied(input);
    const std::optional<Finding> violation = model_.violation_in("", input);
    if (violation) report_.drop({judge::Drop::Kind::illegal, violation->cause}, false);
    return !violation;
  }

  // `screening` is how it did on the quick path, if it was tried there.
  void compare(MadeInput input, const std::optional<judge::Screening>& screening) {
    if (reference_ == nullptr) {
      count_origin(input);
      return run_alone(std::move(input), report_.compared, screening);
    }
    const judge::Comparison comparison = compare_on(input, judging_);
    if (screening) judging_.screen().learn(*screening, comparison);
    judge::add_cautions(comparison.program, judging_.problem().limits, report_.warnings);
    const sandbox::Record& record = comparison.reference.outcome.record;
    report_.seconds = clock_.seconds();
    if (is_beyond_reference(comparison, input.slot)) {
      too_much_for_reference_ = std::min(too_much_for_reference_, input.slot.size);
      skip(record);
      return note_unanswered(std::move(input), comparison.program, report_.unanswered);
    }
    const judge::Helper* const helper = reference_->helper();
    helpers_seconds_ = seconds_making(input) + record.cpu_seconds -
                       (helper != nullptr ? helper->start_seconds() : 0);
    if (!input.making && !options_.input &&
        judging_.problem().promises.seem_broken_by(comparison.reference.outcome.output)) {
      return drop_unanswered();
    }
    // With an audit, what cannot be trusted is dropped, and is no error.
    if (comparison.drop && reference_->audit() != nullptr) {
      const Verdict dropped = comparison.dropped_verdict;
      return report_.drop(*comparison.drop,
                          dropped != Verdict::accepted && dropped != Verdict::judge_error);
    }
    report_.compared.add(input.text, model_);
    count_origin(input);
    has_printed_ |= helper == nullptr || !comparison.reference.outcome.output.empty();
    if (comparison.program.ruling.verdict == Verdict::accepted) {
      return passes_.note(input.text, comparison);
    }
    failures_.weigh(std::move(input), comparison);
  }

  void count_origin(const MadeInput& input) {
    in_vain_ = 0;
    report_.generated += input.making ? 1 : 0;
    report_.modelled += input.making || input.slot.is_large() ? 0 : 1;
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

  void run_alone(MadeInput input, Coverage& coverage,
                 const std::optional<judge::Screening>& screening) {
    judge::Trial trial = judge::try_unchecked(judging_.program(), sandbox::MemoryFile(input.text),
                                              judging_.limits());
    if (screening) judging_.screen().learn(*screening, {trial});
    note_unanswered(std::move(input), std::move(trial), coverage);
  }

  void note_unanswered(MadeInput input, judge::Trial trial, Coverage& coverage) {
    report_.seconds = clock_.seconds();
    const judge::Comparison alone = without_reference(input, std::move(trial), judging_);
    unchecked_ += !alone.is_checked && reference_ == nullptr ? 1 : 0;
    if (alone.drop) return report_.drop(*alone.drop, true);
    coverage.add(input.text, model_);
    if (alone.program.ruling.verdict == Verdict::accepted) return passes_.note(input.text, alone);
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
  Failures failures_;
  Passes passes_;
  Watch watch_;
  Feed feed_;
  // Of this turn; see Result.
  std::optional<double> helpers_seconds_;
  // The least size at which it has given up.
  int too_much_for_reference_ = std::numeric_limits<int>::max();
  sandbox::Stopwatch clock_;
  // The hashes of inputs.
  std::unordered_set<std::uint64_t> seen_;
  std::unordered_set<std::uint64_t> watched_;
  bool has_tried_all_ = false;
  int in_vain_ = 0;
  bool has_printed_ = false;
  std::int64_t unchecked_ = 0;
  std::int64_t unanswered_ = 0;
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
