#include "diagnose/search.hpp"

#include <algorithm>
#include <array>
#include <unordered_set>

#include "algo/hash.hpp"
#include "diagnose/blame.hpp"
#include "sandbox/interrupt.hpp"
#include "text/characters.hpp"

namespace upsolve::stress {
namespace {

using judge::Verdict;
using text::say;

// So many inputs in a row that are old, or too large, mean that there are no others.
constexpr int kMostInVain = 500;

// False, with the fault in the report, if one of them does not compile.
bool build_all(const Plan& plan, Report& report) {
  const std::array<std::pair<Party, Helper*>, 3> helpers{{{Party::program, plan.program},
                                                          {Party::reference, plan.reference},
                                                          {Party::generator, plan.generator}}};
  for (const auto& [party, helper] : helpers) {
    if (helper == nullptr) continue;
    const language::SourceFile& source = helper->source();
    if (party == Party::program) report.warnings = source.warnings;
    const std::optional<std::string> complaint = helper->finish_build();
    if (!complaint) continue;
    report.verdict = party == Party::program ? Verdict::compile_error : Verdict::judge_error;
    report.message =
        say("{} does not compile", "{}을(를) 컴파일할 수 없습니다", text::escaped(source.path));
    if (party != Party::program) {
      report.message = party == Party::reference
                           ? say("the reference {}", "기준 풀이 {}", report.message)
                           : say("the generator {}", "생성기 {}", report.message);
    }
    report.fault = {party, &source, *complaint};
    return false;
  }
  return true;
}

class Search {
 public:
  Search(const Plan& plan, const judge::OnStep& on_step, Report& report)
      : plan_(plan),
        on_step_(on_step),
        report_(report),
        comparer_(*plan.program, *plan.reference, plan.rules, plan.limits),
        schedule_(plan.format != nullptr ? plan.format->family_count() : 1, plan.max_size) {}

  void run() {
    try {
      if (plan_.input) return compare({*plan_.input}, {0, 1});
      for (std::uint64_t seed = plan_.seed; !is_over(); ++seed) try_seed(seed);
    } catch (const sandbox::Interrupted&) {
      if (!sandbox::was_signalled() || report_.comparisons == 0) throw;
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
    if (report_.comparisons == 1 && in_vain_ > 0 && plan_.generator != nullptr) {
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
           (plan_.runs && report_.comparisons >= *plan_.runs) ||
           (plan_.seconds && report_.comparisons > 0 && clock_.seconds() >= *plan_.seconds);
  }

  void try_seed(std::uint64_t seed) {
    sandbox::throw_if_interrupted();
    ++in_vain_;
    const Slot slot = schedule_.next(clock_.seconds());
    Input input = plan_.generator != nullptr
                      ? generated_input(*plan_.generator, slot.size, seed, plan_.limits)
                      : described_input(*plan_.format, slot, seed);
    if (input.making && !input.is_made()) return blame_generator(input, *input.making, slot);
    if (seen_.insert(algo::hash_of(input.text)).second) compare(std::move(input), slot);
  }

  void compare(Input input, const Slot& slot) {
    on_step_(say("comparing: {} inputs agree", "비교 중: 입력 {}개 일치", report_.comparisons));
    const Round round = comparer_.play(input.text, plan_.limits);
    const sandbox::Record& record = round.reference.outcome.record;
    report_.seconds = clock_.seconds();
    if (is_overwhelmed(round.reference.ruling) && plan_.reference->has_ever_finished()) {
      return skip(slot, record);
    }
    const double making = input.making ? input.making->outcome.record.cpu_seconds : 0;
    // The program's own time does not count: where it is slow, a larger input may be TLE.
    schedule_.note_cost(slot, making + record.cpu_seconds, report_.seconds);
    in_vain_ = 0;
    ++report_.comparisons;
    report_.largest_input = std::max(report_.largest_input, input.text.size());
    has_printed_ |= !round.reference.outcome.output.empty();
    if (round.program.ruling.verdict == Verdict::accepted) return;
    blame(plan_, comparer_, std::move(input), round, on_step_, report_);
  }

  void skip(const Slot& slot, const sandbox::Record& record) {
    ++report_.skipped;
    schedule_.note_cost(slot, std::max(record.wall_seconds, 1.0), clock_.seconds());
  }

  void blame_generator(const Input& input, const judge::Trial& trial, const Slot& slot) {
    if (is_overwhelmed(trial.ruling) && report_.comparisons > 0) {
      return skip(slot, trial.outcome.record);
    }
    Helper& generator = *plan_.generator;
    report_.verdict = Verdict::judge_error;
    report_.message =
        say("the generator {} failed with the seed {} and the size {}, which is not your program's "
            "fault: {}",
            "생성기 {}의 오류(시드 {}, 크기 {})이며, 검사한 프로그램의 잘못이 아닙니다: {}",
            text::escaped(generator.source().path), input.seed, input.size, trial.ruling.message);
    report_.fault = {.party = Party::generator,
                     .source = &generator.source(),
                     .errors = generator.program().in_users_terms(trial.outcome.errors),
                     .seed = input.seed,
                     .size = input.size,
                     .diagnosis = {.line = trial.ruling.crash.value_or(language::Crash{}).line}};
  }

  const Plan& plan_;
  const judge::OnStep& on_step_;
  Report& report_;
  Comparer comparer_;
  Schedule schedule_;
  sandbox::Stopwatch clock_;
  std::unordered_set<std::uint64_t> seen_;
  int in_vain_ = 0;
  bool has_printed_ = false;
};

}  // namespace

Report stress(const Plan& plan, const judge::OnStep& on_step) {
  Report report;
  on_step(say("compiling", "컴파일 중"));
  try {
    if (build_all(plan, report)) Search(plan, on_step, report).run();
  } catch (const problem::CheckerError& error) {
    report.verdict = Verdict::judge_error;
    report.message = error.message();
    report.fault = {Party::checker};
  }
  if (const std::optional<Message> shortfall = sandbox::Sandbox::shortfall()) {
    report.warnings.insert(report.warnings.begin(), *shortfall);
  }
  return report;
}

}  // namespace upsolve::stress
