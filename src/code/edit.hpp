// The small changes that people make to mend a program.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "language/source_file.hpp"

namespace upsolve::code {

// What an edit shows to have been wrong, if it mends the program.
enum class Mistake {
  unnamed,
  overflow,
  kept_newline,
  shallow_copy,
  compared_as_text,
  float_for_integer,
  narrow_float,
  unsynced_streams,
  state_kept,
  extra_output,
  short_array,
  missing_modulus,
  negative_remainder,
  start_value,
  never_set,
  missing_return,
  identity_compared,
  recursion_depth,
  empty_list,
};

// It replaces the bytes from `start` up to `end`.
struct Edit {
  std::size_t start;
  std::size_t end;
  std::string text;
  // From 1 to 9: how far it is from what a person would think of first.
  int cost = 1;
  Mistake mistake = Mistake::unnamed;
  // It may hang on undefined behaviour, and so has to be built just as the program was.
  bool needs_own_build = false;

  // A line that it leaves blank goes.
  [[nodiscard]] std::string applied_to(std::string_view source) const;
  // The first that it changes.
  [[nodiscard]] int line_in(std::string_view source) const;
};

// What the failure suggests.
struct Hints {
  // By how much the answers were off, and what they should have been taken modulo.
  std::optional<std::int64_t> offset{};
  std::optional<std::int64_t> modulus{};
  // Of the reference, and the limits of the input's sizes.
  std::vector<std::string> constants{};
  std::vector<std::int64_t> limits{};
  // Parts of the right output that the program did not print.
  std::vector<std::string> words{};
  bool has_large_numbers = false;
  // Where it crashed, or the sanitizers found a fault.
  std::optional<int> line{};
  std::string crash{};
};

// The least costly come first. There are none in a language that SyntaxTree does not know.
std::vector<Edit> edits_of(const language::SourceFile& source, const Hints& hints);

}  // namespace upsolve::code
