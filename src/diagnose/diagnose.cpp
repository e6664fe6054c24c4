#include "diagnose/diagnose.hpp"

#include "diagnose/examine.hpp"
#include "diagnose/stored_test.hpp"

namespace upsolve::diagnose {

Diagnosis diagnose(const Subject& subject, std::optional<double> budget_seconds) {
  if (subject.verdict() == judge::Verdict::judge_error) return {};
  // Without its other side, an interactive program cannot be run again.
  if (subject.problem.is_interactive()) return {.line = subject.failure.trial.ruling.crash_line()};
  if (subject.reference == nullptr && subject.failure.test != nullptr) {
    return diagnose_stored_test(subject, budget_seconds);
  }
  return examine(subject, budget_seconds);
}

}  // namespace upsolve::diagnose
