// The user's own headers and modules that a source needs, and where their copies go in a build.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "language/caller.hpp"
#include "language/languages.hpp"
#include "text/strings.hpp"

namespace upsolve::language {

// What goes with a source.
struct SourceOptions {
  // -I: more folders to look for headers and modules in.
  std::vector<Path> folders{};
  // -D: NAME or NAME=VALUE, for C and C++.
  Words macros{};
  // What stands for each {{name}} in a package's files.
  text::Constants constants{};
  // Texts that stand for the files of these names, wherever those are looked for.
  text::Constants made_files{};
  // What the problem's site adds to the commands; see problem::SiteOptions.
  Words site_macros{};
  Words site_environment{};
  Words site_c_flags{};
  // If the problem calls a function.
  std::optional<Call> call{};
};

struct Copy {
  // As the user would name it.
  Path original;
  // Relative to the build folder.
  Path place;
};

struct LocalFile : Copy {
  std::string text;
  // See Import.
  bool is_conditional;
};

struct LocalFiles {
  // Follows the imports of `text`, which is that of `source`, and theirs. Throws InputError if they
  // are too much.
  LocalFiles(const Path& source, std::string_view text, const LanguageEntry& language,
             const SourceOptions& options);

  // A tool's words, with the originals' names. `build` is where it saw the build folder.
  [[nodiscard]] std::string in_users_terms(std::string words, const Path& build) const;

  // The first is the first that the source names.
  std::vector<LocalFile> files;
  // The source's own. Its place is empty unless the other files are to be found from there.
  Copy home;
  // The others that were searched.
  std::vector<Copy> search_path;
};

}  // namespace upsolve::language
