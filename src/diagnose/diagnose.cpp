#include "diagnose/diagnose.hpp"

#include "diagnose/cause.hpp"
#include "diagnose/examine.hpp"
#include "diagnose/next_step.hpp"
#include "diagnose/stored_test.hpp"
#include "diagnose/trial_limits.hpp"
#include "diagnose/violation.hpp"

namespace upsolve::diagnose {
namespace {

Diagnosis examine_somehow(const Subject& subject, double budget) {
  if (subject.failure.test == nullptr) return examine(subject, budget);
  try {
    if (subject.model.can_shrink() && subject.reference != nullptr) return examine(subject, budget);
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the test does not fit the model.
  }
  return diagnose_stored_test(subject, budget);
}

void add_sketches(const Subject& subject, Diagnosis& diagnosis) {
  constexpr std::size_t kLargestSketchedBytes = 16 << 10;
  std::optional<Example>& example = diagnosis.example;
  if (example && example->input.size() <= kLargestSketchedBytes) {
    example->sketches = subject.model.sketches_of(example->input);
  }
}

}  // namespace

Diagnosis diagnose(const Subject& subject, std::optional<double> budget_seconds) {
  if (subject.verdict() == judge::Verdict::judge_error) return {};
  // Without its other side, an interactive program cannot be run again.
  if (subject.problem.is_interactive()) {
    return {.example = whole_test(subject), .line = subject.failure.trial.ruling.crash_line()};
  }
  const double budget = budget_seconds.value_or(usual_budget(subject));
  const problem::Test* const test = subject.failure.test;
  Diagnosis diagnosis = examine_somehow(subject, budget);
  if (std::optional<Example>& example = diagnosis.example;
      example && test != nullptr && example->legal_by == problem::LegalBy::validator &&
      example->input == subject.failure.input.text()) {
    example->legal_by = problem::LegalBy::test;
    example->is_whole_test = true;
  }
  until_cancelled([&] {
    add_sketches(subject, diagnosis);
    // For an example that could not be examined, or not to the end.
    const Example shown = diagnosis.example.value_or(Example{});
    find_cause({subject, shown.expected, shown.got}, diagnosis);
    add_warnings(subject, diagnosis);
    subject.program.host().throw_if_cancelled();
    add_next_steps(subject, budget, diagnosis);
  });
  return diagnosis;
}

}  // namespace upsolve::diagnose
