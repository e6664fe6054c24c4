// Finds undefined behaviour in C and C++ with ASan, UBSan and the standard library's assertions.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "diagnose/diagnosis.hpp"
#include "diagnose/subject.hpp"

namespace upsolve::diagnose {

struct Violation {
  // In the user's source.
  int line;
  // In the sanitizer's words, safe to show.
  std::string what;
};

// For while the ordinary header is being precompiled, so that no diagnosis has to wait for this
// one.
void precompile_sanitized(const language::Builder& builder);

// Nothing if the compiler has no sanitizers. Safe on any thread.
std::optional<sandbox::Path> build_sanitized(const language::Builder& builder);

// Runs that build, and adds what it finds to the diagnosis.
void add_violation(const Subject& subject, const PendingBuild& sanitized, const Cases& cases,
                   Diagnosis& diagnosis);

// The first in a program's standard error; for a crash, the first that can cause one.
std::optional<Violation> violation_in(std::string_view errors, const language::SourceFile& source,
                                      bool has_crashed);

}  // namespace upsolve::diagnose
