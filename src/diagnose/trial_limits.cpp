#include "diagnose/trial_limits.hpp"

#include <algorithm>

namespace upsolve::diagnose {
namespace {

using judge::Verdict;
using language::Syntax;

constexpr double kQuickBudget = 4;
constexpr double kSlowBudget = 17;

bool starts_slowly(Syntax syntax) {
  return syntax == Syntax::java || syntax == Syntax::kotlin || syntax == Syntax::csharp;
}

}  // namespace

bool is_too_costly(const Subject& subject) {
  return subject.verdict() == Verdict::time_limit || subject.verdict() == Verdict::memory_limit;
}

double usual_budget(const Subject& subject) {
  const bool runs_two = subject.reference != nullptr && subject.reference->helper() != nullptr;
  const bool is_slow = runs_two || subject.failure.trial.outcome.record.cpu_seconds > 1;
  return is_too_costly(subject) || is_slow || starts_slowly(subject.program.source().syntax)
             ? kSlowBudget
             : kQuickBudget;
}

sandbox::Limits probing_limits(const Subject& subject) {
  sandbox::Limits limits = subject.failure.limits;
  const Syntax syntax = subject.program.source().syntax;
  double moment = starts_slowly(syntax) ? 1 : 0.4;
  if (syntax == Syntax::c && subject.verdict() == Verdict::time_limit) moment = 0.05;
  const double usual = subject.verdict() == Verdict::time_limit
                           ? 0
                           : subject.failure.trial.outcome.record.cpu_seconds;
  limits.cpu_seconds = std::min(limits.cpu_seconds, moment + 3 * usual);
  // What goes on for ever is found sooner under a lower limit.
  if (subject.verdict() == Verdict::output_limit) limits.output_bytes = 2 * sandbox::kMegabyte;
  if (subject.failure.trial.ruling.has_filled_stack) {
    limits.stack_bytes = std::min(limits.stack_bytes, 16 * sandbox::kMegabyte);
  }
  return limits;
}

}  // namespace upsolve::diagnose
