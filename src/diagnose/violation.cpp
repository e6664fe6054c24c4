#include "diagnose/violation.hpp"

#include "language/sanitizer.hpp"

namespace upsolve::diagnose {

void add_violation(const Subject& subject, const PendingBuild& sanitized, const Cases& cases,
                   Diagnosis& diagnosis) {
  using text::say;
  subject.on_step(say("running with sanitizers", "새니타이저로 실행 중"));
  const std::optional<sandbox::Path>& build = sanitized.get();
  if (!build) return;
  const bool has_crashed = subject.verdict() == judge::Verdict::runtime_error;
  language::Program program(subject.program.builder(), *build, subject.program.host());
  const std::optional<language::Violation> violation = language::find_violation(
      program, subject.file_of(cases), subject.failure.limits,
      has_crashed ? std::optional(subject.failure.trial.outcome.record) : std::nullopt);
  if (!violation) return;
  diagnosis.line = violation->line;
  diagnosis.explanation.push_back(
      has_crashed ? say("It goes wrong at line {}: {}.", "{}번째 줄에서 잘못됩니다: {}.",
                        violation->line, violation->what)
                  : say("Line {} has undefined behaviour on this input: {}.",
                        "이 입력에서 {}번째 줄이 정의되지 않은 동작을 합니다: {}.", violation->line,
                        violation->what));
}

}  // namespace upsolve::diagnose
