#include "diagnose/violation.hpp"

#include "language/sanitizer.hpp"

namespace upsolve::diagnose {

using text::say;

void add_violation(const Subject& subject, const PendingBuild& sanitized, const Cases& cases,
                   Diagnosis& diagnosis) {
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
  // Then the verdict has said all this.
  if (violation->line == subject.failure.trial.ruling.crash_line()) return;
  diagnosis.add_cause(text::sentence(
      has_crashed ? say("It goes wrong at line {}: {}", "{}번째 줄에서 잘못됩니다: {}",
                        violation->line, violation->what)
                  : say("Line {} has undefined behaviour on this input: {}",
                        "이 입력에서 {}번째 줄이 정의되지 않은 동작을 합니다: {}", violation->line,
                        violation->what)));
}

void add_warnings(const Subject& subject, Diagnosis& diagnosis) {
  constexpr std::size_t kMostWarnings = 2;
  const bool is_known = !diagnosis.mistake.empty() || diagnosis.line || diagnosis.growth ||
                        subject.failure.trial.ruling.is_explained;
  if (is_known || subject.program.source().syntax != language::Syntax::c) return;
  subject.on_step(say("asking the compiler for warnings", "컴파일러 경고 확인 중"));
  std::vector<language::Violation> warnings =
      language::grave_warnings(subject.program.builder(), subject.program.host());
  warnings.resize(std::min(warnings.size(), kMostWarnings));
  diagnosis.warnings = warnings.size();
  for (const language::Violation& warning : warnings) {
    if (!diagnosis.line) diagnosis.line = warning.line;
    diagnosis.add_cause(text::sentence(say("The compiler warns of line {}: {}",
                                           "{}번째 줄에 컴파일러 경고가 있습니다: {}", warning.line,
                                           warning.what)));
  }
}

}  // namespace upsolve::diagnose
