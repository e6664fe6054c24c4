#include "catalogue/collections/numbers.hpp"

#include <algorithm>
#include <array>

#include "catalogue/collections/lookup.hpp"
#include "catalogue/find.hpp"
#include "catalogue/word_list.hpp"
#include "library/problem_info.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

enum class Site { unknown, baekjoon, swea, other };

struct SiteNames {
  Site site;
  // These count only as whole words, and the others also within one, as in 백준문제.
  std::string_view words;
  std::string_view parts;
};

constexpr auto kSiteNames = std::to_array<SiteNames>(
    {{Site::baekjoon, "boj bj baek", "baekjoon backjoon baekjun acmicpc solvedac 백준"},
     {Site::swea, "swea sw", "swexpert sw엑스퍼트 엑스퍼트아카데미"},
     {Site::other,
      "cf gym cses usaco lc pgs timus uva poj hdu aoj zoj loj uoj qoj bzoj spoj dmoj acmp euler "
      "코포 정올 구름 엘리스",
      "codeforces atcoder leetcode leethub lintcode programmers jungol codeup codetree softeer "
      "goorm algospot dovelet koistudy luogu acwing nowcoder yukicoder kattis codechef hackerrank "
      "hackerearth codility topcoder eolymp beecrowd lightoj 코드포스 코드포시스 앳코더 엣코더 "
      "리트코드 릿코드 프로그래머스 코드업 코드트리 소프티어 구름레벨 구름톤 알고스팟 더블릿 "
      "코이스터디 코드셰프 해커랭크 코딜리티 탑코더 洛谷 力扣 牛客"}});

// BaekjoonHub has U+2005 for a space and （ for a bracket, and macOS takes Hangul apart.
std::string plain_name(std::string_view name) {
  const std::string plain = text::with_plain_forms(name);
  return text::lower_case(plain.empty() ? name : plain);
}

// Runs of digits and runs of letters, in lower case: boj, 1753 and a for BOJ_1753a.
std::vector<std::string> runs_in(std::string_view name) {
  std::vector<std::string> runs;
  char last = ' ';
  for (const char byte : plain_name(name)) {
    const auto is_part = [](char one) { return one != '_' && text::is_word_character(one); };
    if (is_part(byte) && (!is_part(last) || text::is_digit(byte) != text::is_digit(last))) {
      runs.emplace_back();
    }
    if (is_part(byte)) runs.back() += byte;
    last = byte;
  }
  return runs;
}

// The last that it names. A name may be in two words, as in code_tree.
Site site_named_in(std::string_view name) {
  const std::vector<std::string> runs = runs_in(name);
  Site site = Site::unknown;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const auto is_named = [&](std::string_view part) {
      return text::contains(runs[i], part) || (i > 0 && runs[i - 1] + runs[i] == part);
    };
    for (const SiteNames& names : kSiteNames) {
      if (is_one_of(runs[i], names.words) ||
          std::ranges::any_of(text::words_of(names.parts), is_named)) {
        site = names.site;
      }
    }
  }
  return site;
}

// The nearest that the path names: SWEA for boj/swea/1234.py.
Site site_in(const Path& path) {
  Site site = Site::unknown;
  for (const Path& part : path) {
    const Site named = site_named_in(part.string());
    if (named != Site::unknown) site = named;
  }
  return site;
}

bool is_like_a_year(const std::string& number) {
  return number.size() == 4 && number >= "2010" && number < "2040";
}

// Of Baekjoon's problem, in runs; none if no collection has it.
std::vector<std::string> title_numbered(const std::string& number) {
  try {
    const std::optional<Indexed> found = look_up("boj/" + number, Freshness::kept);
    return found ? runs_in(found->title) : std::vector<std::string>();
  } catch (const Error&) {
    return {};  // Opening the problem says what is wrong.
  }
}

// "2948" for `2948. 2009년/2009년.py`. Nothing that is in such a title is a clue.
std::string number_before_title(const Path& source) {
  const std::string folder = plain_name(source.parent_path().filename().string());
  const std::size_t digits = std::min(folder.find_first_not_of("0123456789"), folder.size());
  const std::vector<std::string> title = runs_in(folder.substr(digits));
  if (digits < 4 || title.empty() || title != runs_in(source.stem().string())) return "";
  // Unlike 1000-1999/1999.py and 2024_1753/1753.py.
  const bool is_mere_number = title.size() == 1 && text::is_digit(title[0][0]);
  return !is_mere_number || folder[digits] == '.' ? folder.substr(0, digits) : "";
}

// A folder's name has numbers for many other reasons, so there it has to lead, and be no year:
// 1753_dijkstra has one, and week_1753 and 2024 have none.
std::vector<std::string> numbers_of_folders(const Path& source, Site site) {
  constexpr int kMostFolders = 2;
  std::vector<std::string> numbers;
  Path folder = source.parent_path();
  for (int level = 0; level < kMostFolders && numbers.empty(); ++level) {
    std::vector<std::string> runs = runs_in(folder.filename().string());
    std::erase_if(runs, [](const std::string& run) {
      return run.size() == 1 || site_named_in(run) != Site::unknown;
    });
    numbers = numbers_in_name(folder.filename().string());
    std::erase_if(numbers, [&](const std::string& number) {
      return number != runs.front() ||
             (is_like_a_year(number) && (site != Site::baekjoon || level > 0));
    });
    folder = folder.parent_path();
  }
  return numbers;
}

// The problem whose whole title the name is, as for `2048 (Easy).py`; or empty.
std::string number_titled(const std::string& name) {
  try {
    const std::optional<Indexed> found = look_up(plain_name(name), Freshness::kept);
    if (found && found->name.starts_with("boj/")) return found->name.substr(4);
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): then the title is no clue.
  }
  return "";
}

// `2018 연세대학교 프로그래밍 경진대회` does, and `2018 수들의 합 5`, which is problem 2018, does
// not.
bool starts_with_year(const std::string& name) {
  const std::string plain = plain_name(name);
  const std::vector<std::string> runs = runs_in(name);
  if (runs.size() < 2 || !is_like_a_year(runs[0]) || !plain.starts_with(runs[0]) ||
      runs[1].starts_with("번") || text::is_visible(plain[4])) {
    return false;
  }
  const std::string title = text::joined(title_numbered(runs[0]), "");
  return !text::contains(title, runs[1]) && site_named_in(name) == Site::unknown;
}

std::vector<std::string> numbers_in_path(const Path& source, Site site) {
  const std::string name = source.stem();
  std::vector<std::string> numbers = numbers_in_name(name);
  const std::vector<std::string> above = numbers_of_folders(source, site);
  if (site == Site::swea || site == Site::other) return numbers.empty() ? above : numbers;
  const std::vector<std::string> runs = runs_in(name);
  if (runs.size() > 1 && !numbers.empty()) {
    if (const std::string number = number_titled(name); !number.empty()) return {number};
  }
  if (starts_with_year(name)) numbers.clear();
  // 2048 is in the title of 12100, in 12100_2048.py and in 12100/2048.py.
  for (const std::string& first :
       {above.empty() ? "" : above[0], numbers.empty() ? "" : numbers[0]}) {
    if (first.empty() || numbers.empty() || numbers == std::vector{first}) continue;
    const std::vector<std::string> title = title_numbered(first);
    std::erase_if(numbers, [&](const std::string& number) {
      return number != first && std::ranges::count(title, number) > 0;
    });
  }
  return numbers.empty() ? above : numbers;
}

}  // namespace

std::vector<std::string> numbers_in_name(std::string_view name) {
  std::vector<std::string> numbers;
  const std::string plain = plain_name(name);
  for (const std::string& run : runs_in(name)) {
    if (run.size() < 4 || run.size() > 5 || run[0] < '1' || run[0] > '9') continue;
    const std::string_view rest = text::after(plain, run);
    // 1753A is a problem of Codeforces, and 2009년 a year.
    const bool has_index =
        !rest.empty() && rest[0] >= 'a' && rest[0] <= 'n' && runs_in(rest).front().size() == 1;
    const bool is_year = rest.starts_with("년") || rest.starts_with("학년");
    if (!has_index && !is_year && std::ranges::count(numbers, run) == 0) numbers.push_back(run);
  }
  return numbers;
}

std::vector<std::string> names_by_number(const Path& source) {
  const std::string titled = number_before_title(source);
  const Site site = site_in(titled.empty() ? source : source.parent_path().parent_path());
  const bool may_be_baekjoons = site == Site::unknown || site == Site::baekjoon;
  std::vector<std::string> names;
  for (const std::string& number :
       titled.empty() ? numbers_in_path(source, site) : numbers_in_name(titled)) {
    const bool is_baekjoons = is_built_in("boj-" + number);
    const bool may_be_sweas = site == Site::unknown || site == Site::swea;
    if (is_baekjoons ? may_be_baekjoons : is_built_in(number) && may_be_sweas) {
      names.emplace_back(library::problem_named(number).facts().id);
    }
    if (may_be_baekjoons && !is_baekjoons) names.push_back("boj/" + number);
  }
  return names;
}

}  // namespace upsolve::catalogue
