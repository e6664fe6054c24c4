// A copy of the user's source, mended so that a compiler takes it. Its lines keep their numbers.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "language/file_names.hpp"
#include "language/java.hpp"
#include "language/languages.hpp"
#include "text/plain_text.hpp"
#include "upsolve/errors.hpp"

namespace upsolve::language {

inline constexpr std::size_t kLargestSource = 1 << 20;

// For a source or a file of settings. Throws InputError.
text::PlainText read_text(const Path& file);

struct SourceFile {
  // Throws InputError.
  SourceFile(const std::string& file, const LanguageEntry& language);

  // The number of the source's line that a line of a trace or of a compiler's message points at.
  [[nodiscard]] std::optional<int> line_named_in(std::string_view message) const;
  // Without its indentation; empty if there is no such line.
  [[nodiscard]] std::string line(int number) const;

  // As the user typed it.
  std::string path;
  std::string copy_name;
  std::string text;
  Syntax syntax;
  // Without its comments and strings.
  std::string code;
  FileNames files;
  JavaNames java;
  // What a contest's judge would have refused.
  std::vector<Message> warnings;
};

}  // namespace upsolve::language
