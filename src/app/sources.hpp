// The two ways in which a page gives a program: as a text, or as a file that the user has picked.
#pragma once

#include <string>
#include <vector>

#include "judge/judging.hpp"

namespace upsolve::app {

// All of these throw UsageError and InputError.

// The text becomes a file in the cache.
judge::Submission submission_of_text(const std::string& code, const std::string& language,
                                     const language::Cache& cache);

// Saves a text for good, in $XDG_DATA_HOME/upsolve/programs. Throws UsageError and WriteError.
sandbox::Path kept_source(const std::string& code, const std::string& language);

struct PickedSource {
  sandbox::Path file;
  std::string language;
  std::string code;
};

// Only a file with a language's extension is read.
PickedSource picked_source(const std::string& path);

struct FolderView {
  sandbox::Path folder;
  std::vector<std::string> folders{};
  std::vector<std::string> sources{};
};

// The current folder, if the path is empty.
FolderView sources_in(const std::string& path);

}  // namespace upsolve::app
