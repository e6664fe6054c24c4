#include "catalogue/collections/search.hpp"

#include <algorithm>

#include "catalogue/calls.hpp"
#include "catalogue/files/survey.hpp"
#include "catalogue/imports/bundle.hpp"
#include "catalogue/layouts/layouts.hpp"
#include "catalogue/statements/statement.hpp"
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

// Each line has words for one thing, as letters_of spells them.
constexpr auto kSynonyms =
    std::to_array<std::string_view>({"boj baekjoon 백준",
                                     "programmers 프로그래머스",
                                     "leetcode 리트코드 릿코드",
                                     "bfs 너비우선탐색 breadthfirst",
                                     "dfs 깊이우선탐색 depthfirst",
                                     "dp 다이나믹프로그래밍 동적계획법 dynamicprogramming",
                                     "greedy 그리디 탐욕법",
                                     "dijkstra 데이크스트라 다익스트라",
                                     "binarysearch 이분탐색 이진탐색",
                                     "bruteforce 브루트포스 완전탐색",
                                     "backtracking 백트래킹",
                                     "sorting 정렬",
                                     "graph 그래프",
                                     "tree 트리",
                                     "string 문자열",
                                     "math 수학",
                                     "bronze 브론즈",
                                     "silver 실버",
                                     "gold 골드",
                                     "platinum 플래티넘",
                                     "diamond 다이아몬드",
                                     "ruby 루비"});

Words spellings_of(const std::string& word) {
  for (const std::string_view line : kSynonyms) {
    const std::vector<std::string_view> words = text::words_of(line);
    if (std::ranges::count(words, word) > 0) return {words.begin(), words.end()};
  }
  return {word};
}

bool is_spelt_in(std::string_view words, std::string_view letters) {
  return std::ranges::any_of(spellings_of(letters_of(words)),
                             [&](const std::string& one) { return text::contains(letters, one); });
}

// "silver" and "1" for "Silver I" or "실버1", and "2" for "level 2" or "Lv. 2".
Words parts_of_level(std::string_view level) {
  constexpr std::array<std::string_view, 5> kRoman{"i", "ii", "iii", "iv", "v"};
  Words parts;
  for (const std::string& word : words_in(level)) {
    const std::string letters = word.substr(0, word.find_first_of("0123456789"));
    const auto* const roman = std::ranges::find(kRoman, letters);
    if (roman != kRoman.end()) {
      parts.push_back(std::to_string(roman - kRoman.begin() + 1));
    } else if (!letters.empty() && letters != "level" && letters != "lv" && letters != "레벨") {
      parts.push_back(spellings_of(letters).front());
    }
    if (letters != word) parts.push_back(word.substr(letters.size()));
  }
  return parts;
}

bool is_at_level(std::string_view level, std::string_view wanted) {
  if (wanted.empty()) return true;
  const Words parts = parts_of_level(wanted);
  return !parts.empty() && std::ranges::mismatch(parts, parts_of_level(level)).in1 == parts.end();
}

bool has_words(const Entry& entry, const std::string& wanted) {
  std::string letters = letters_of(entry.title) + ' ' +
                        letters_of(entry.name.empty() ? folder_name(entry.folder) : entry.name);
  if (text::contains(letters, letters_of(wanted))) return true;
  for (const std::string& tag : entry.tags) letters += ' ' + letters_of(tag);
  letters += ' ' + letters_of(entry.level);
  return std::ranges::all_of(search_words(wanted),
                             [&](const std::string& word) { return is_spelt_in(word, letters); });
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

Words search_words(std::string_view typed) {
  Words words = words_in(typed);
  for (std::string& word : words) {
    if (text::is_digit(word[0]) && word.ends_with("번")) {
      word.resize(word.size() - std::string_view("번").size());
    }
  }
  return words;
}

bool is_exactly(const Entry& entry, std::string_view typed) {
  const std::string_view number = std::string_view(entry.name).substr(entry.name.rfind('/') + 1);
  return entry.name == typed || text::lower_case(entry.title) == text::lower_case(typed) ||
         std::ranges::count(search_words(typed), number) > 0;
}

bool is_problem(const Path& place) {
  return is_bundle(place) || has_settings(place) ||
         (is_folder(place) && (survey(place).has_tests() || shows_calls(statement_in(place))));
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
  const Words has = round.empty() ? Words() : words_in(round_of(entry));
  // "qual" finds Qualification Round, and "1a" finds Round 1A.
  const auto is_in_round = [&](const std::string& wanted) {
    const auto matches = [&](const std::string& word) {
      return word == wanted || (wanted.size() > 2 && word.starts_with(wanted));
    };
    return wanted == text::joined(has, "") || std::ranges::any_of(has, matches);
  };
  const auto has_tag = [&](const std::string& own) { return is_spelt_in(tag, letters_of(own)); };
  return (tag.empty() || std::ranges::any_of(entry.tags, has_tag)) &&
         is_at_level(entry.level, level) && has_words(entry, name) &&
         (!year || year == year_of(entry)) && std::ranges::all_of(words_in(round), is_in_round);
}

}  // namespace upsolve::catalogue
