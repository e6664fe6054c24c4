// Finds undefined behaviour in C and C++: with ASan, UBSan and the standard library's assertions,
// and from the compiler's warnings.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "language/program.hpp"

namespace upsolve::language {

struct Violation {
  // In the user's source.
  int line;
  // Safe to show.
  Message what;

  // Frames are larger under the sanitizers, so this may not be the program's fault.
  [[nodiscard]] bool is_stack_overflow() const { return what.english == "stack overflow"; }
};

// For a large source that is wanted soon, and that should not go on after a bad index.
Variant unoptimised_variant();

// How a sanitized program is built, and what it is run with.
Variant sanitized_variant();
sandbox::Words sanitizer_environment();
// For a run that is only to tell whether there is a violation, by its exit status.
sandbox::Words halting_environment();
std::int64_t sanitized_memory(std::int64_t usual_bytes);

// The first that it reported. If it crashed, the first that can cause that.
std::optional<Violation> violation_in(std::string_view errors, const SourceFile& source,
                                      bool has_crashed);

// Nothing if the compiler has no sanitizers. Safe on any thread.
std::optional<Path> build_sanitized(const Builder& builder, const sandbox::Host& host);

// The first that the `sanitized` build commits on this input. If the judged build had a `crash`
// under these limits, the first that can cause one.
std::optional<Violation> find_violation(Program& sanitized, const sandbox::MemoryFile& input,
                                        sandbox::Limits limits,
                                        const std::optional<sandbox::Record>& crash);

// Only those that are seldom harmless, the gravest first. Competitors' style sets off many others.
std::vector<Violation> grave_warnings(const Builder& builder, const sandbox::Host& host);

}  // namespace upsolve::language
