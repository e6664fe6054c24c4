#include "catalogue/imports/imports.hpp"

#include <algorithm>

#include "catalogue/collections/lookup.hpp"
#include "catalogue/layouts/layouts.hpp"
#include "text/characters.hpp"

namespace upsolve::catalogue {
namespace {

constexpr std::size_t kLongestFolderName = 80;

// Letters and digits, with a hyphen for all else. So "A. Two Sum" is A-Two-Sum, and needs no
// quotes.
std::string slug_of(std::string_view words, std::string_view otherwise) {
  std::string slug;
  bool has_gap = false;
  for (std::string_view letter; !words.empty(); words.remove_prefix(letter.size())) {
    letter = text::first_character(words);
    if (!text::is_word_character(letter[0]) || text::blank_length(letter) > 0 ||
        text::escaped(letter) != letter) {
      has_gap = !slug.empty();
      continue;
    }
    if (slug.size() + letter.size() >= kLongestFolderName) break;
    slug.append(std::exchange(has_gap, false) ? "-" : "").append(letter);
  }
  return slug.empty() ? std::string(otherwise) : slug;
}

Path usual_place(const SentProblem& problem) {
  // "AtCoder - AtCoder Beginner Contest 096".
  const std::string_view contest = text::after(problem.group, " - ");
  const bool names_site = contest.starts_with(text::before(problem.group, " - "));
  const std::string number(text::after(baekjoon_name(problem.link), "/"));
  if (!number.empty()) return Path("Baekjoon") / slug_of(number + ' ' + problem.name, "");
  return Path(slug_of(names_site ? contest : problem.group, "problems")) /
         slug_of(problem.name, "problem");
}

// One problem has several links, as in its contest and in the archive.
bool is_home_of(const SentProblem& problem, const Path& folder) {
  std::error_code ignored;
  if (!exists(symlink_status(folder, ignored))) return true;
  if (!is_folder(folder) || is_symlink(folder, ignored)) return false;
  // Without a link, only the same files make it the same problem.
  if (problem.link.empty() && is_file(settings_file(folder))) {
    return std::ranges::all_of(problem.files(), [&](const auto& file) {
      return sandbox::read_file(folder / file.first, file.second.size() + 1) == file.second;
    });
  }
  try {
    if (!is_file(settings_file(folder))) return entries_of(folder).empty();
    if (Settings(settings_file(folder)).text("link").value_or("") == problem.link) return true;
  } catch (const InputError&) {
    return true;  // The user is in the middle of editing it.
  }
  return !problem.samples.empty() &&
         sandbox::read_file(folder / "sample-1.in", problem.samples.front().input.size() + 1) ==
             problem.samples.front().input;
}

// The user may have renamed the source, or changed language.
Path source_in(const Path& folder, const SentProblem& problem, const SourceTemplate& start) {
  for (const Path& entry : entries_of(folder)) {
    if (is_file(entry) && is_program(entry)) return entry;
  }
  const bool is_java = start.extension == ".java";
  const std::string stem = is_java ? slug_of(problem.java_class, "Main") : "main";
  Path source = folder / (stem + start.extension);
  sandbox::create_file(source, start.text);
  return source;
}

}  // namespace

Import import_problem(const SentProblem& problem, const Path& into, const SourceTemplate& start) {
  const Path usual = (into / usual_place(problem)).lexically_normal();
  Import result{usual};
  for (int twin = 2; !is_home_of(problem, result.folder); ++twin) {
    result.folder = text::format("{}-{}", usual.string(), twin);
  }
  result.is_new = !is_file(settings_file(result.folder));
  sandbox::make_folders(result.folder);
  for (const auto& [name, text] : problem.files()) {
    const Path file = name == "problem.yaml" ? settings_file(result.folder) : result.folder / name;
    if (!sandbox::create_file(file, text) && sandbox::read_file(file, text.size() + 1) != text) {
      result.differing.push_back(file.filename());
    }
  }
  result.source = source_in(result.folder, problem, start);
  return result;
}

}  // namespace upsolve::catalogue
