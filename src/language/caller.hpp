// What makes a program of a source that is only a function or a class, as on Programmers and
// LeetCode. A caller reads one JSON value for each argument, and prints the result as one.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "language/languages.hpp"

namespace upsolve::language {

struct SourceFile;

// What a problem calls.
struct Call {
  // Their names. Nothing if any number will do.
  std::optional<Words> arguments{};
  // If it is not empty, the input has the names of this class and its methods, and then the
  // arguments of each.
  std::string class_name{};
};

// A caller exits with this if it cannot make the call, and says why on its last line of errors.
inline constexpr int kCannotCall = 113;
// In the names of all its files.
inline constexpr std::string_view kCallerName = "UpsolveCaller";

struct Caller {
  // Around the source's text. Its lines keep their numbers.
  std::size_t prefix_offset = 0;
  std::string prefix{};
  std::string suffix{};
  // Names and texts, put in the build folder.
  std::vector<std::pair<std::string, std::string>> files{};
  // For the compiler.
  Words flags{};
  // The script that is started in place of the source, if any.
  std::string script{};
  // The result's numbers have 32 bits.
  bool returns_int = false;

  [[nodiscard]] std::string around(std::string text) const {
    return text.insert(prefix_offset, prefix) + suffix;
  }
  // A compiler's messages or a trace, without what is said of the caller.
  [[nodiscard]] std::string hidden_in(std::string_view words) const;
};

// Nothing for a whole program, which reads the arguments itself. Throws InputError for what cannot
// be called.
std::optional<Caller> caller_for(const SourceFile& source, const Call& call);

// For a source that reads no input and has `solution`, `Solution`, or in JavaScript LeetCode's
// comment on its parameters: their names. Otherwise nothing.
std::optional<Words> parameters_if_only_function(const SourceFile& source);

}  // namespace upsolve::language
