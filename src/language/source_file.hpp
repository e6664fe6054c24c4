// A copy of the user's source, mended so that a compiler takes it. Its lines keep their numbers.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "language/file_names.hpp"
#include "language/java.hpp"
#include "language/languages.hpp"
#include "language/local_files.hpp"
#include "language/source_text.hpp"
#include "upsolve/errors.hpp"

namespace upsolve::language {

struct SourceFile {
  // `saved` is the text of `file`. These throw InputError.
  SourceFile(const std::string& file, const text::PlainText& saved, const LanguageEntry& language,
             SourceOptions chosen = {});
  SourceFile(const std::string& file, const LanguageEntry& language)
      : SourceFile(file, read_text(file), language) {}

  // The same file, after an edit that names no other files or classes.
  [[nodiscard]] SourceFile with_text(std::string edited) const;

  // The number of the source's line that a line of a trace or of a compiler's message points at.
  [[nodiscard]] std::optional<int> line_named_in(std::string_view message) const;
  // Without its indentation; empty if there is no such line.
  [[nodiscard]] std::string line(int number) const;
  // Of the copy, relative to the build folder.
  [[nodiscard]] Path place() const { return local.home.place / copy_name; }
  // Of the script that is run, and the name of the class that is.
  [[nodiscard]] Path started_script() const;
  [[nodiscard]] std::string started_class() const;
  // A tool's words, with the user's names for the files. `build` is where it saw the build folder.
  [[nodiscard]] std::string in_users_terms(std::string_view words, const Path& build) const;

  // As the user typed it.
  std::string path;
  std::string language_id;
  Syntax syntax;
  SourceOptions options;
  std::string text;
  LocalFiles local;
  // No local file has the same.
  std::string copy_name;
  // Without its comments and strings.
  std::string code;
  FileNames files;
  JavaNames java;
  // If it is only a function.
  std::optional<Caller> caller;
  // What a contest's judge would have refused.
  std::vector<Message> warnings;

  [[nodiscard]] bool returns_int() const { return caller && caller->returns_int; }
};

}  // namespace upsolve::language
