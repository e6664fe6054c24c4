#include "diagnose/search.hpp"

#include <algorithm>
#include <unordered_set>

#include "algo/hash.hpp"
#include "diagnose/blame.hpp"
#include "text/characters.hpp"

namespace upsolve::diagnose {
namespace {

using judge::Verdict;
using text::say;

// So many inputs in a row that are old, or too large, mean that there are no others.
constexpr int kMostInVain = 500;

class Search {
 public:
  Search(const judge::Judging& judging, const SearchOptions& options, SearchReport& report)
      : judging_(judging),
        options_(options),
        report_(report),
        model_(judging.problem().input_model()),
        generator_(judging.generator()),
        schedule_(generator_ != nullptr ? 1 : model_.family_count(), options.max_size) {}

  void run() {
    try {
      if (options_.input) return compare({*options_.input}, {0, 1});
      for (std::uint64_t seed = options_.seed; !is_over(); ++seed) try_seed(seed);
    } catch (const sandbox::Cancelled&) {
      if (report_.comparisons == 0) throw;
    }
    if (report_.fault) return;
    if (report_.skipped > 0) {
      report_.warnings.push_back(say(
          "{} inputs were skipped, being too much for the reference or the generator; narrow the "
          "ranges, or lower --size",
          "기준 풀이나 생성기가 감당하지 못한 입력 {}개를 건너뛰었습니다. 범위를 좁히거나 --size를 "
          "낮추세요",
          report_.skipped));
    }
    if (report_.comparisons == 1 && in_vain_ > 0 && generator_ != nullptr) {
      report_.warnings.push_back(
          say("the generator always prints the same; its first argument is the seed",
              "생성기가 늘 같은 입력만 출력합니다. 첫 번째 인자를 시드로 쓰세요"));
    }
    if (!has_printed_) {
      report_.warnings.push_back(say("the reference printed nothing for any input",
                                     "기준 풀이가 어느 입력에도 아무것도 출력하지 않았습니다"));
    }
  }

 private:
  [[nodiscard]] bool is_over() const {
    return report_.fault || in_vain_ >= kMostInVain ||
           (options_.runs && report_.comparisons >= *options_.runs) ||
           (options_.seconds && report_.comparisons > 0 && clock_.seconds() >= *options_.seconds);
  }

  void try_seed(std::uint64_t seed) {
    judging_.host().throw_if_cancelled();
    ++in_vain_;
    const Slot slot = schedule_.next(clock_.seconds());
    MadeInput input = generator_ != nullptr ? generated_input(*generator_, slot.size, seed)
                                            : modelled_input(model_, slot, seed);
    if (input.making && !input.is_made()) return blame_generator(input, *input.making, slot);
    if (seen_.insert(algo::hash_of(input.text)).second) compare(std::move(input), slot);
  }

  void compare(MadeInput input, const Slot& slot) {
    judging_.on_step()(
        say("comparing: {} inputs agree", "비교 중: 입력 {}개 일치", report_.comparisons));
    judge::Reference& reference = *judging_.reference();
    const judge::Comparison comparison = reference.compare(
        judging_.program(), *judging_.problem().checker, sandbox::MemoryFile(input.text), limits_);
    const sandbox::Record& record = comparison.reference.outcome.record;
    report_.seconds = clock_.seconds();
    if (is_overwhelmed(comparison.reference.ruling) && reference.helper()->has_ever_finished()) {
      return skip(slot, record);
    }
    const double making = input.making ? input.making->outcome.record.cpu_seconds : 0;
    // The program's own time does not count: where it is slow, a larger input may be TLE.
    schedule_.note_cost(slot, making + record.cpu_seconds, report_.seconds);
    in_vain_ = 0;
    ++report_.comparisons;
    report_.largest_input = std::max(report_.largest_input, input.text.size());
    has_printed_ |= reference.helper() == nullptr || !comparison.reference.outcome.output.empty();
    if (comparison.program.ruling.verdict == Verdict::accepted) return;
    blame(judging_, options_, std::move(input), comparison, report_);
  }

  void skip(const Slot& slot, const sandbox::Record& record) {
    ++report_.skipped;
    schedule_.note_cost(slot, std::max(record.wall_seconds, 1.0), clock_.seconds());
  }

  void blame_generator(const MadeInput& input, const judge::Trial& trial, const Slot& slot) {
    if (is_overwhelmed(trial.ruling) && report_.comparisons > 0) {
      return skip(slot, trial.outcome.record);
    }
    const judge::Helper& generator = *generator_;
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
  judge::Helper* generator_;
  sandbox::Limits limits_ = judging_.limits();
  Schedule schedule_;
  sandbox::Stopwatch clock_;
  std::unordered_set<std::uint64_t> seen_;
  int in_vain_ = 0;
  bool has_printed_ = false;
};

}  // namespace

SearchReport search(judge::Judging& judging, const SearchOptions& options) {
  SearchReport report{.warnings = judging.submitted().source().warnings};
  judging.start_for_many_runs();
  if (const std::optional<judge::BuildFailure> failure = judging.build()) {
    report.verdict = failure->verdict;
    report.message = failure->message;
    report.fault = {.party = failure->party, .compiler_output = failure->compiler_output};
  } else {
    Search(judging, options, report).run();
  }
  judging.add_shortfall(report.warnings);
  return report;
}

}  // namespace upsolve::diagnose
