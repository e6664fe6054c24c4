// Finds undefined behaviour in C and C++ with ASan, UBSan and the standard library's assertions.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "diagnose/prober.hpp"

namespace upsolve::diagnose {

struct Violation {
  // In the user's source.
  int line;
  // In the sanitizer's words, safe to show.
  std::string what;
};

// For while the ordinary header is being precompiled, so that no diagnosis has to wait for this
// one.
void precompile_sanitized(const compile::Builder& builder);

// Nothing if the compiler has no sanitizers. Safe on any thread.
std::optional<run::Path> build_sanitized(const compile::Builder& builder);

std::optional<Violation> run_sanitized(const Subject& subject, const run::Path& build,
                                       const Cases& cases);

// The first in a program's standard error; for a crash, the first that can cause one.
std::optional<Violation> violation_in(std::string_view errors, const compile::SourceFile& source,
                                      bool has_crashed);

}  // namespace upsolve::diagnose
