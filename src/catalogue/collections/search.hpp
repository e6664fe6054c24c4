// The problems under a folder.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "catalogue/package.hpp"

namespace upsolve::catalogue {

// Whether it has a problem.yaml, or else an input with its answer. A bundle is taken for one.
bool is_problem(const Path& place);

// `root` itself if it is one, and all below it, in the natural order of their paths. Of bundles,
// only `root` is looked into.
std::vector<Path> problems_under(const Path& root);

// In lower case, without spaces and punctuation.
std::string letters_of(std::string_view name);

// In lower case, with 2178 for 2178번.
Words search_words(std::string_view typed);
// Whether that is its whole name or title, or has its number.
bool is_exactly(const Entry& entry, std::string_view typed);
// From the source, or else from the path.
std::optional<int> year_of(const Entry& entry);
std::string round_of(const Entry& entry);

// Letter case, spaces and punctuation do not matter.
struct Search {
  // Part of the title or of the name; or else words, each in those, in a tag or in the level.
  std::string name{};
  std::optional<int> year{};
  // Words of the round's name, of which the longer may be cut short: "1a", "round 2", "qual".
  std::string round{};
  std::string tag{};
  // "silver" finds all five of its steps.
  std::string level{};

  [[nodiscard]] bool finds(const Entry& entry) const;
};

}  // namespace upsolve::catalogue
