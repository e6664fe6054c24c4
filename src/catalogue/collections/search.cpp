#include "catalogue/collections/search.hpp"

#include <algorithm>

#include "catalogue/files/survey.hpp"
#include "catalogue/imports/bundle.hpp"
#include "catalogue/layouts/layouts.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

Words words_in(std::string_view name) {
  std::string spaced = text::lower_case(name);
  std::ranges::replace_if(
      spaced, [](char byte) { return byte == '_' || !text::is_word_character(byte); }, ' ');
  const std::vector<std::string_view> words = text::words_of(spaced);
  return {words.begin(), words.end()};
}

bool has_settings(const Path& folder) { return is_described(folder) || is_polygons(folder); }

// NOLINTNEXTLINE(misc-no-recursion): as deep as the folders.
void collect(const Path& place, std::vector<Path>& problems) {
  if (is_bundle(place) || has_settings(place)) return problems.push_back(place);
  Survey found = survey(place);
  if (found.has_tests()) {
    problems.push_back(place);
  } else {
    found.others.insert(found.others.end(), found.side_folders.begin(), found.side_folders.end());
  }
  std::ranges::sort(found.others, is_naturally_before);
  for (const Path& next : found.others) collect(next, problems);
}

}  // namespace

std::string letters_of(std::string_view name) { return text::joined(words_in(name), ""); }

bool is_problem(const Path& place) {
  return is_bundle(place) || has_settings(place) || (is_folder(place) && survey(place).has_tests());
}

std::vector<Path> problems_under(const Path& root) {
  const Path folder = unpacked(root).value_or(root);
  std::vector<Path> problems;
  collect(folder, problems);
  for (Path& problem : problems) {
    problem = problem == folder ? root : root / problem.lexically_relative(folder);
  }
  return problems;
}

std::optional<int> year_of(const Entry& entry) {
  std::optional<int> last;
  for (const std::string& word :
       words_in(entry.folder.parent_path().string() + ' ' + entry.source)) {
    const int number = text::leading_number(word).value_or(0);
    if (word.size() == 4 && number >= 1970 && number < 2100) last = number;
  }
  return last;
}

std::string round_of(const Entry& entry) {
  if (text::contains(entry.source, " - ")) return std::string(text::after(entry.source, " - "));
  return entry.source.empty() ? folder_name(entry.folder / "..") : entry.source;
}

bool Search::finds(const Entry& entry) const {
  const Words has = words_in(round_of(entry));
  // "qual" finds Qualification Round, and "1a" finds Round 1A.
  const auto is_in_round = [&](const std::string& wanted) {
    const auto matches = [&](const std::string& word) {
      return word == wanted || (wanted.size() > 2 && word.starts_with(wanted));
    };
    return wanted == text::joined(has, "") || std::ranges::any_of(has, matches);
  };
  const std::string own_name = entry.name.empty() ? folder_name(entry.folder) : entry.name;
  const bool has_name = text::contains(letters_of(entry.title), letters_of(name)) ||
                        text::contains(letters_of(own_name), letters_of(name));
  return has_name && (!year || year == year_of(entry)) &&
         std::ranges::all_of(words_in(round), is_in_round);
}

}  // namespace upsolve::catalogue
