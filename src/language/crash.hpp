// Reads a crash out of what a program wrote to standard error.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "language/source_file.hpp"
#include "upsolve/errors.hpp"

namespace upsolve::language {

struct Crash {
  // "IndexError", "std::out_of_range", "panic".
  std::string name;
  std::string detail{};
  // The innermost line of the user's own.
  std::optional<int> line{};

  [[nodiscard]] bool is_out_of_memory() const;
  // Safe to show.
  [[nodiscard]] std::string description() const;
};

// Nothing if the runtime reported no exception, panic or failed assertion.
std::optional<Crash> crash_in(std::string_view errors, const SourceFile& source);

// The usual cause behind a crash or a compiler's message, where the words alone do not give it.
std::optional<Message> usual_cause(const Crash& crash, const SourceFile& source);

// Whether an exception has ended a thread, in Python or on the JVM.
bool has_thread_crashed(std::string_view errors);

}  // namespace upsolve::language
