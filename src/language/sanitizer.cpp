#include "language/sanitizer.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "language/crash.hpp"
#include "language/plain_words.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::language {
namespace {

using sandbox::kMegabyte;
using text::after;
using text::before;
using text::contains;

// "stack overflow" for `ERROR: AddressSanitizer: stack-overflow on`; empty for most lines.
std::string heading_of(std::string_view line, std::string_view errors, const SourceFile& source) {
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
  return crash_in(errors, source).value_or(Crash{"abort"}).description();
}

}  // namespace

std::optional<Violation> violation_in(std::string_view errors, const SourceFile& source,
                                      bool has_crashed) {
  std::optional<Violation> first;
  std::string heading;
  for (const std::string_view line : text::lines_of(errors)) {
    if (std::string found = heading_of(line, errors, source); !found.empty()) {
      heading = std::move(found);
    }
    // The place is on the heading's own line, or in the first frame of the user's after it.
    const std::optional<int> number = source.line_named_in(line);
    if (heading.empty() || !number) continue;
    const bool is_arithmetic =
        text::contains_any(heading, {"integer overflow", "shift", "not a valid value"});
    Violation found{*number, in_plain_words(std::exchange(heading, ""), errors, source, *number)};
    if (!has_crashed || !is_arithmetic) return found;
    if (!first) first = found;
  }
  return first;
}

Variant unoptimised_variant() {
  return {.flags = {"-O0", "-w", "-fno-diagnostics-show-caret", "-D_GLIBCXX_ASSERTIONS"},
          .is_frequent = true};
}

// Unoptimised, so that no faulty access is optimised away. At a fixed address, because older
// sanitizers hang where a newer kernel randomises more bits than they expect.
Variant sanitized_variant() {
  return {
      .flags = {"-O0", "-g1", "-no-pie", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS"},
      .is_frequent = true};
}

sandbox::Words sanitizer_environment() {
  return {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1",
          "UBSAN_OPTIONS=print_stacktrace=1"};
}

// A server comes before the sanitizers' library.
sandbox::Words halting_environment() {
  return {"ASAN_OPTIONS=detect_leaks=0:symbolize=0:verify_asan_link_order=0",
          "UBSAN_OPTIONS=halt_on_error=1:symbolize=0"};
}

std::int64_t sanitized_memory(std::int64_t usual_bytes) {
  return 2 * usual_bytes + 512 * kMegabyte;
}

std::optional<Path> build_sanitized(const Builder& builder, const sandbox::Host& host) {
  return builder.build(host, sanitized_variant()).folder;
}

std::optional<Violation> find_violation(Program& sanitized, const sandbox::MemoryFile& input,
                                        sandbox::Limits limits,
                                        const std::optional<sandbox::Record>& crash) {
  constexpr std::int64_t kRoomyStack = 128 * kMegabyte;
  const bool may_be_overflow = crash && crash->is_segfault();
  limits.cpu_seconds = 2;
  limits.memory_bytes = sanitized_memory(limits.memory_bytes);
  // Frames are larger here, and must not overflow a stack that was enough for the real build.
  limits.stack_bytes = may_be_overflow ? std::min(limits.stack_bytes, kRoomyStack) : kRoomyStack;
  const sandbox::Outcome outcome =
      sanitized.run_as(sanitized.builder().language().run, sanitizer_environment(), input, limits);
  return violation_in(outcome.errors, sanitized.source(), crash.has_value());
}

}  // namespace upsolve::language
