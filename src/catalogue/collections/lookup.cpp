#include "catalogue/collections/lookup.hpp"

#include <algorithm>
#include <exception>

#include "text/characters.hpp"

namespace upsolve::catalogue {
namespace {

using text::say;

// The better come first.
enum class Fit { name, link, end_of_name, title, letters, none };

// "acmicpc.net/problem/1753" for "https://www.acmicpc.net/problem/1753/?lang=en".
std::string_view bare_link(std::string_view link) {
  if (text::contains(link, "://")) link = text::after(link, "://");
  if (link.starts_with("www.")) link.remove_prefix(4);
  // Only the query tells SW Expert Academy's problems apart.
  link = link.substr(0, link.find_first_of(text::contains(link, "contestProbId=") ? "&#" : "?#"));
  if (link.starts_with("leetcode.") && text::contains(link, "/problems/")) {
    link = text::after(link, "/problems/");
    return text::before(link, "/");
  }
  return link.substr(0, link.find_last_not_of('/') + 1);
}

bool has_link(const Indexed& problem, std::string_view link) {
  return !link.empty() && bare_link(problem.link) == link;
}

struct Wanted {
  explicit Wanted(const std::string& typed)
      : name(without_site(typed)),
        end('/' + name),
        link(bare_link(typed)),
        title(text::lower_case(typed)),
        letters(letters_of(typed)) {}

  [[nodiscard]] Fit fit_by_name(const Collection& collection, const Indexed& problem) const {
    const bool is_qualified =
        name.starts_with(collection.name) && name == collection.name + '/' + problem.name;
    if (problem.name == name || is_qualified) return Fit::name;
    if (has_link(problem, link)) return Fit::link;
    return problem.name.ends_with(end) ? Fit::end_of_name : Fit::none;
  }

  [[nodiscard]] Fit fit_by_title(const Indexed& problem) const {
    if (text::lower_case(problem.title) == title) return Fit::title;
    return !letters.empty() && letters_of(problem.title) == letters ? Fit::letters : Fit::none;
  }

  std::string name;
  std::string end;
  std::string link;
  std::string title;
  std::string letters;
};

struct Candidate {
  std::string collection;
  Indexed problem;
};

[[noreturn]] void fail_as_ambiguous(const std::string& name,
                                    const std::vector<Candidate>& candidates) {
  constexpr std::size_t kMostNamed = 8;
  std::vector<std::string> names;
  for (const Candidate& one : candidates) {
    const auto has_its_name = [&](const Candidate& other) {
      return other.problem.name == one.problem.name;
    };
    const bool is_shared = std::ranges::count_if(candidates, has_its_name) > 1;
    names.push_back(text::escaped((is_shared ? one.collection + '/' : "") + one.problem.name));
    if (names.size() == kMostNamed) break;
  }
  if (names.size() < candidates.size()) names.emplace_back("...");
  throw UsageError(say("{} fits {} problems; choose one: {}",
                       "{}에 맞는 문제가 {}개입니다. 하나를 고르세요: {}", text::quoted(name),
                       candidates.size(), text::joined(names, ", ")));
}

std::vector<Candidate> best_fits(const Wanted& wanted, const std::vector<Collection>& all,
                                 Freshness freshness) {
  std::vector<std::vector<Indexed>> indexes;
  indexes.reserve(all.size());
  std::exception_ptr failure;
  for (const Collection& one : all) {
    indexes.emplace_back();
    try {
      indexes.back() = problems_in(one, Freshness::kept);
      // Reading a larger one again would make a mistyped name take seconds.
      constexpr std::size_t kMostReadAgain = 1000;
      if (freshness == Freshness::anew && one.url.empty() &&
          indexes.back().size() <= kMostReadAgain) {
        indexes.back() = problems_in(one, freshness);
      }
    } catch (const InputError&) {
      failure = std::current_exception();
    }
  }
  std::vector<Candidate> best;
  Fit best_fit = Fit::none;
  // Titles take longer to compare.
  for (const bool by_title : {false, true}) {
    for (std::size_t i = 0; i < all.size(); ++i) {
      for (const Indexed& problem : indexes[i]) {
        const Fit fit =
            by_title ? wanted.fit_by_title(problem) : wanted.fit_by_name(all[i], problem);
        if (fit == Fit::none || fit > best_fit) continue;
        if (std::exchange(best_fit, fit) != fit) best.clear();
        best.push_back({all[i].name, problem});
      }
    }
    if (!best.empty()) return best;
  }
  // A collection that cannot be read matters only if no other has the problem.
  if (failure) std::rethrow_exception(failure);
  return best;
}

// An archive's entry is one with any other of its name. A bare number is Baekjoon's, if it can be.
void drop_lesser(std::vector<Candidate>& candidates) {
  const auto rank = [](const Candidate& one) {
    return std::pair(one.problem.is_archived && !one.problem.name.starts_with("boj/"),
                     one.problem.is_archived);
  };
  if (candidates.empty()) return;
  const Candidate best = std::ranges::min(candidates, {}, rank);
  std::erase_if(candidates, [&](const Candidate& one) {
    return one.problem.is_archived && one.problem.folder != best.problem.folder &&
           (one.problem.name == best.problem.name || rank(one).first != rank(best).first);
  });
}

// Under any name, as a clone or as a folder.
bool is_testcase_acs_collection(const Collection& collection) {
  constexpr int kMoreThanALearners = 3000;
  if (text::contains(collection.name + collection.url + collection.folder.filename().string(),
                     "testcase-ac")) {
    return true;
  }
  try {
    return std::ranges::count_if(problems_in(collection, Freshness::kept), [](const Indexed& one) {
             return one.name.starts_with("boj/") && !one.is_archived;
           }) > kMoreThanALearners;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

std::string without_site(const std::string& name) {
  const std::string link = text::lower_case(bare_link(name));
  if (text::contains(link, "programmers.co.kr/") && text::contains(link, "/lessons/")) {
    return text::format("programmers/{}", text::before(text::after(link, "/lessons/"), "/"));
  }
  // The first that fits. The page of a KOI problem is testcase.ac/problems/koi/2019/2/high/3.
  for (const std::string_view site :
       {"acmicpc.net/problem/status/", "acmicpc.net/problem/", "acmicpc.net/submit/", "boj.kr/",
        "icpc.me/", "testcase.ac/problems/", "testcase.ac/"}) {
    if (!link.starts_with(site)) continue;
    std::string rest = text::replaced(link.substr(site.size()), "%2f", "/");
    if (site.starts_with("testcase.ac") && text::contains(rest, "/")) return rest;
    return text::format("boj/{}", text::before(rest, "/"));
  }
  return name;
}

std::string baekjoon_name(const std::string& link) {
  const std::string name = without_site(link);
  const std::string_view number = text::after(name, "boj/");
  return name != link && !number.empty() && std::ranges::all_of(number, text::is_digit) ? name : "";
}

std::optional<Indexed> look_up(const std::string& name, Freshness freshness) {
  const std::vector<Collection> all = collections();
  const Wanted wanted(name);
  std::vector<Candidate> best = best_fits(wanted, all, Freshness::kept);
  // The user may have retitled it since, or filled a folder that was empty.
  if (best.empty() && freshness == Freshness::anew) best = best_fits(wanted, all, freshness);
  drop_lesser(best);
  if (best.size() > 1) fail_as_ambiguous(name, best);
  return best.empty() ? std::nullopt : std::optional(best.front().problem);
}

std::vector<Indexed> archived_as(const std::string& name) {
  std::vector<Indexed> found;
  for (const Collection& collection : collections()) {
    for (Indexed& one : problems_in(collection)) {
      if (one.is_archived && one.name == name) found.push_back(std::move(one));
    }
  }
  return found;
}

Message advice_on_collections(const std::string& name) {
  const std::string upsolve = text::shell_word(sandbox::own_name());
  const std::vector<Collection> all = collections();
  if (text::contains_any(name, {"programmers", "leetcode"})) {
    return say(
        "Save its statement as statement.txt, and run `{0} judge statement.txt SOURCE`; or add an "
        "archive that has it with `{0} collection add FOLDER`",
        "지문을 statement.txt로 저장하고 `{0} judge statement.txt SOURCE`를 실행하거나, 그 문제가 "
        "든 풀이 저장소를 `{0} collection add FOLDER`로 추가하세요",
        upsolve);
  }
  for (const Collection& one : all) {
    if (is_folder(one.folder)) continue;
    return say("The folder of the collection {} is gone: {}", "{} 컬렉션의 폴더가 없습니다: {}",
               one.name, text::escaped(one.folder.string()));
  }
  const bool has_baekjoons = std::ranges::any_of(all, is_testcase_acs_collection);
  std::string number = without_site(name);
  if (number.starts_with("boj/")) number.erase(0, 4);
  if (has_baekjoons && !number.empty() && std::ranges::all_of(number, text::is_digit)) {
    return say(
        "Your copy of testcase.ac's collection lacks it, and `{0} collection update` gets any that "
        "are new. To judge on its samples, save them as {1}/1.in, {1}/1.out and so on, and run "
        "`{0} "
        "judge {1} SOURCE`; or get them from the browser with `{0} listen`",
        "받아 둔 testcase.ac 컬렉션에 없는 문제입니다. 새로 올라온 문제는 `{0} collection "
        "update`로 "
        "받습니다. 예제로 채점하려면 {1}/1.in, {1}/1.out처럼 저장하고 `{0} judge {1} SOURCE`를 "
        "실행하거나, `{0} listen`으로 브라우저에서 받으세요",
        upsolve, number);
  }
  Message adding = say("Baekjoon's problems come with `{} collection add testcase-ac`",
                       "백준 문제는 `{} collection add testcase-ac`로 추가합니다", upsolve);
  if (all.empty()) return adding;
  const Message searching =
      say("It is in none of your collections: `{0} list --name TEXT` searches them, and `{0} "
          "collection update` renews them",
          "추가한 컬렉션에도 없습니다. `{0} list --name TEXT`로 찾고, `{0} collection update`로 "
          "갱신합니다",
          upsolve);
  return has_baekjoons ? searching : say("{}. {}", "{}. {}", searching, adding);
}

}  // namespace upsolve::catalogue
