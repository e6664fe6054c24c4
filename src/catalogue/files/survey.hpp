// Tells which of the folders and zip files under a folder hold its own tests, and which may be
// other problems. It unpacks nothing.
#pragma once

#include <vector>

#include "sandbox/files.hpp"

namespace upsolve::catalogue {

using sandbox::Path;

struct Survey {
  // All that is in the folder and in its folders of tests, relative to it.
  std::vector<Path> files;
  // Those of them that are zip files of its tests.
  std::vector<Path> zips;
  // Folders and bundles that may be problems of their own, or have some under them.
  std::vector<Path> others;
  // Folders such as `submissions` and `build`, which in a problem are no place for tests.
  std::vector<Path> side_folders;

  // Whether there is an input with its answer.
  [[nodiscard]] bool has_tests() const;
};

// In a folder that is known to be one problem, as it is if it has settings, the folders of tests
// may have any name. Throws InputError.
Survey survey(const Path& folder, bool is_one_problem = false);

// Whether it has the settings or the programs that mark a problem in some layout.
bool is_described(const Path& folder);

// problem.yaml, unless there is only a problem.yml. It need not exist.
Path settings_file(const Path& folder);

}  // namespace upsolve::catalogue
