#include "diagnose/subject.hpp"

#include <algorithm>

namespace upsolve::diagnose {
namespace {

// `input` is the file of those cases.
judge::Comparison compare_file(const Subject& subject, const sandbox::MemoryFile& input,
                               CaseSpan cases, const sandbox::Limits& limits) {
  language::Program& program = subject.program;
  if (subject.reference != nullptr) {
    return subject.reference->compare(program, subject.checker(), input, limits);
  }
  // Any other failure shows without an answer, and so on cases that the test does not have.
  const bool is_wrong = subject.verdict() == judge::Verdict::wrong_answer;
  if (is_wrong && subject.test_answers != nullptr) {
    return {judge::try_program(
        program, input, limits,
        {subject.checker(), [&] { return subject.test_answers->answer_to(cases); },
         subject.test_answers->whole.size()})};
  }
  judge::Trial trial = judge::try_unchecked(program, input, limits);
  if (is_wrong && trial.ruling.verdict == judge::Verdict::accepted) {
    trial.ruling =
        judge::ruling_without_answer(subject.checker(), program.host(), input, trial.outcome.output)
            .value_or(trial.ruling);
  }
  return {std::move(trial)};
}

// A failure that is odder than the first one is none.
judge::Trial held_to_first_failure(const Subject& subject, const sandbox::MemoryFile& input,
                                   judge::Comparison comparison) {
  judge::Ruling& ruling = comparison.program.ruling;
  if (subject.doubt_finder != nullptr && subject.is_like_verdict(ruling.verdict)) {
    for (const judge::Oddity& oddity : subject.doubt_finder->oddities_of(input, comparison)) {
      if (std::ranges::count(subject.failure.oddities, oddity.kind, &judge::Oddity::kind) == 0) {
        ruling = {judge::Verdict::judge_error, oddity.reason};
      }
    }
  }
  return std::move(comparison.program);
}

}  // namespace

Subject Subject::of(const judge::Judging& judging, const judge::Failure& failure) {
  const problem::Problem& problem = judging.problem();
  return {problem,           judging.input_model(),
          judging.program(), failure,
          judging.on_step(), judging.reference(),
          nullptr,           &judging.helpers().doubt_finder(),
          &judging};
}

bool Subject::has_same_verdict(const judge::Trial& trial) const {
  const auto crash_of = [](const judge::Trial& one) {
    return std::pair(one.ruling.crash ? one.ruling.crash->name : "", one.outcome.record.code);
  };
  return is_like_verdict(trial.ruling.verdict) &&
         (verdict() != judge::Verdict::runtime_error || crash_of(trial) == crash_of(failure.trial));
}

Cases Subject::failing_cases() const {
  text::Source input = failure.input.source();
  return model.cases_of(input);
}

judge::Trial Subject::try_cases(CaseSpan cases, const sandbox::Limits& limits) const {
  const sandbox::MemoryFile input = file_of(cases);
  return held_to_first_failure(*this, input, compare_file(*this, input, cases, limits));
}

bool Subject::has_quick_path() const {
  // The quick path would take as long to reach a limit, and then the ordinary run would again.
  const bool is_at_limit = judge::is_over_limit(verdict()) || failure.trial.ruling.has_filled_stack;
  return screened_by != nullptr && reference != nullptr && &checker() == problem.checker.get() &&
         !is_at_limit;
}

judge::Trial Subject::screen_cases(CaseSpan cases, const sandbox::Limits& limits,
                                   bool is_rough) const {
  const std::string text = model.input_of(cases);
  if (!has_quick_path() || text.size() > judge::kLargestQuickInput) return try_cases(cases, limits);
  judge::Screen& screen = screened_by->screen();
  const judge::Screening screening = screen.run(text, limits.cpu_seconds);
  judge::Comparison comparison = screening.as_comparison();
  if (screening.has_passed) return std::move(comparison.program);
  const sandbox::MemoryFile input(text);
  if (is_rough && comparison.is_answered) {
    comparison.program.ruling =
        judge::ruling_of(checker(), program.host(), {input, comparison.reference.outcome.output},
                         comparison.program.outcome.output);
  } else {
    comparison = compare_file(*this, input, cases, limits);
    screen.learn(screening, comparison);
  }
  return held_to_first_failure(*this, input, std::move(comparison));
}

std::string Subject::expected(CaseSpan cases) const {
  if (reference == nullptr) return test_answers != nullptr ? test_answers->expected(cases) : "";
  const std::string input = model.input_of(cases);
  return reference->answer_to(text::Source::from_bytes("input", input));
}

}  // namespace upsolve::diagnose
