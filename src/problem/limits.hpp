// How a problem's judge builds and runs a program.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "problem/allowance.hpp"

namespace upsolve::problem {

// What a site's commands have beyond a language's usual ones.
struct SiteOptions {
  // Macros in C and C++, and properties in Java and Kotlin. Each is 1.
  std::vector<std::string> macros{};
  // NAME=value.
  std::vector<std::string> environment{};
  // For a user's C and C++, and not for the problem's own programs.
  std::vector<std::string> c_flags{};
};

// Baekjoon's Python converts numbers of any length, where Python 3.11 stops at 4,300 digits.
inline SiteOptions baekjoon_options() {
  return {.macros = {"ONLINE_JUDGE", "BOJ"}, .environment = {"PYTHONINTMAXSTRDIGITS=0"}};
}

// A problem whose programs are a function, or a class. Its inputs have one JSON value a line.
struct Call {
  // Of the lines.
  std::vector<std::string> names{};
  // If it is not empty, the lines are a list of calls to this class, and a list of their arguments.
  std::string class_name{};
};

struct Limits {
  // For an input that is in no group.
  double seconds = 0;
  int memory_mb = 0;
  // 0 where the stack may take all the memory.
  std::int64_t stack_bytes = 0;
  // Without it, there is room for twice the longest answer.
  std::optional<std::int64_t> output_bytes{};
  // Empty if any name will do.
  std::string java_class{};
  // The files that the contest's judge has in place of the standard streams, if any.
  std::string input_file{};
  std::string output_file{};
  // They apply to each group's time too.
  Allowances allowances{};
  SiteOptions site{};
  std::optional<Call> call{};
};

}  // namespace upsolve::problem
