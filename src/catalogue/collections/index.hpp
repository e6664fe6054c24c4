// What a collection holds. Finding that out takes a second for 8,000 problems, so it is kept in the
// cache until one of the folders above the problems changes.
#pragma once

#include <vector>

#include "catalogue/collections/collections.hpp"
#include "catalogue/collections/search.hpp"

namespace upsolve::catalogue {

// A problem in a collection. Plain strings, since 8,000 paths take too long to make.
struct Indexed {
  // "boj/1753".
  std::string name;
  std::string title;
  std::string source;
  std::string link;
  std::string folder;
  // See reference_extensions.
  std::string references;

  // With a line break between two.
  std::string tags;
  std::string level;
  bool is_archived;

  [[nodiscard]] Entry entry() const;
};

// As problems_under, less the fixtures that the known repositories have for their own tests.
std::vector<Path> problem_folders(const Path& root);

// Those of the problem's references, as ".cpp .py", without loading it. Throws InputError.
std::string reference_extensions(const Path& folder);

enum class Freshness { kept, anew };

// Empty if its folder is gone. Throws InputError.
std::vector<Indexed> problems_in(const Collection& collection,
                                 Freshness freshness = Freshness::kept);
// Each with its collection's name. An archive's entry is joined to the first of its name, as it is
// when the problem is opened.
std::vector<std::pair<std::string, Indexed>> joined_indexes(
    const std::vector<Collection>& collections);

}  // namespace upsolve::catalogue
