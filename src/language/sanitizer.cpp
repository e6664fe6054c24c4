#include "language/sanitizer.hpp"

#include <algorithm>
#include <csignal>
#include <vector>

#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::diagnose {
namespace {

using sandbox::kMegabyte;
using text::after;
using text::before;
using text::contains;
using text::say;

// What a report's first line says; empty for any other line.
std::string heading_of(std::string_view line, std::string_view errors,
                       const language::SourceFile& source) {
  if (contains(line, ": runtime error: ")) return std::string(after(line, ": runtime error: "));
  const std::string_view kind = before(after(line, "ERROR: AddressSanitizer: "), " on ");
  if (kind == "stack-overflow") return "stack overflow";
  if (kind == "SEGV") return "invalid memory access";
  if (kind != "ABRT") return std::string(before(kind, " ("));
  if (contains(errors, "Assertion '__n < this->size()'") ||
      contains(errors, "Assertion '__pos <= size()'")) {
    return "index out of range";
  }
  if (contains(errors, "Assertion '!this->empty()'") || contains(errors, "Assertion '!empty()'")) {
    return "the container is empty";
  }
  return language::crash_in(errors, source).value_or(language::Crash{"abort"}).description();
}

// Unoptimised, so that no faulty access is optimised away. At a fixed address, because older
// sanitizers hang where a newer kernel randomises more bits than they expect.
sandbox::Words flags() {
  return {"-O0", "-g1", "-no-pie", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS"};
}

std::optional<Violation> run_sanitized(const Subject& subject, const sandbox::Path& build,
                                       const Cases& cases) {
  const sandbox::Record& record = subject.failure.trial.outcome.record;
  const bool may_be_overflow =
      record.ending == sandbox::Ending::signalled && record.code == SIGSEGV;
  constexpr std::int64_t kRoomyStack = 128 * kMegabyte;
  sandbox::Limits limits = subject.failure.limits;
  limits.cpu_seconds = 2;
  limits.memory_bytes = 2 * limits.memory_bytes + 512 * kMegabyte;
  // Frames are larger here, and must not overflow a stack that was enough for the real build.
  limits.stack_bytes = may_be_overflow ? std::min(limits.stack_bytes, kRoomyStack) : kRoomyStack;
  const language::Builder& builder = subject.program.builder();
  const sandbox::Outcome outcome =
      language::Program(builder, build)
          .run_as(builder.language().run,
                  {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1",
                   "UBSAN_OPTIONS=print_stacktrace=1"},
                  sandbox::MemoryFile(subject.model.input_of(cases)), limits);
  return violation_in(outcome.errors, builder.source(),
                      subject.verdict() == judge::Verdict::runtime_error);
}

}  // namespace

void precompile_sanitized(const language::Builder& builder) {
  static_cast<void>(builder.precompiled(flags()));
}

std::optional<sandbox::Path> build_sanitized(const language::Builder& builder) {
  return builder.build({.flags = flags(), .is_frequent = true}).folder;
}

void add_violation(const Subject& subject, const PendingBuild& sanitized, const Cases& cases,
                   Diagnosis& diagnosis) {
  subject.on_step(say("running with sanitizers", "새니타이저로 실행 중"));
  const std::optional<sandbox::Path>& build = sanitized.get();
  const std::optional<Violation> violation =
      build ? run_sanitized(subject, *build, cases) : std::nullopt;
  if (!violation) return;
  diagnosis.line = violation->line;
  diagnosis.explanation.push_back(
      subject.verdict() == judge::Verdict::runtime_error
          ? say("It goes wrong at line {}: {}.", "{}번째 줄에서 잘못됩니다: {}.", violation->line,
                violation->what)
          : say("Line {} has undefined behaviour on this input: {}.",
                "이 입력에서 {}번째 줄이 정의되지 않은 동작을 합니다: {}.", violation->line,
                violation->what));
}

std::optional<Violation> violation_in(std::string_view errors, const language::SourceFile& source,
                                      bool has_crashed) {
  std::vector<Violation> violations;
  std::string heading;
  for (const std::string_view line : text::lines_of(errors)) {
    if (std::string found = heading_of(line, errors, source); !found.empty()) {
      heading = std::move(found);
    }
    // The place is on the heading's own line, or in the first frame of the user's after it.
    const std::optional<int> number = source.line_named_in(line);
    if (heading.empty() || !number) continue;
    violations.push_back(
        {*number, text::escaped(text::shortened(std::exchange(heading, ""), 160))});
  }
  const auto is_arithmetic = [](const Violation& violation) {
    return text::contains_any(violation.what, {"integer overflow", "shift", "not a valid value"});
  };
  const auto first =
      has_crashed ? std::ranges::find_if_not(violations, is_arithmetic) : violations.begin();
  if (violations.empty()) return std::nullopt;
  return first != violations.end() ? *first : violations.front();
}

}  // namespace upsolve::diagnose
