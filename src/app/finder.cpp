#include "app/finder.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "app/list.hpp"
#include "catalogue/collections/lookup.hpp"
#include "history/parts.hpp"
#include "history/tallies.hpp"
#include "sandbox/folders.hpp"
#include "text/strings.hpp"

namespace upsolve::app {
namespace {

using catalogue::letters_of;

constexpr std::int64_t kRecalledAttempts = 300;
constexpr std::size_t kLatestOffered = 8;

struct Findable {
  explicit Findable(Suggestion suggestion)
      : problem(std::move(suggestion)),
        number(letters_of(problem.name.substr(problem.name.rfind('/') + 1))),
        title(letters_of(problem.title.korean)),
        all(letters_of(problem.name) + title) {
    // A contest's name would match hundreds of a collection's.
    if (problem.source != Suggestion::Source::collection) {
      all += ' ' + letters_of(problem.title.english) + ' ' + letters_of(problem.origin);
    }
  }

  // The less, the better.
  [[nodiscard]] std::optional<int> rank_for(const std::string& letters) const {
    if (!text::contains(all, letters)) return std::nullopt;
    if (letters.empty() || number == letters || title == letters) return 0;
    return number.starts_with(letters) || title.starts_with(letters) || all.starts_with(letters)
               ? 1
               : 2;
  }

  Suggestion problem;
  std::string number;
  std::string title;
  std::string all;
};

// The newest first.
std::vector<Suggestion> problems_at(const sandbox::Path& folder) {
  std::vector<Suggestion> found;
  for (const ListedProblem& one : list_problems({folder.string()}).problems) {
    const std::string baekjoon = catalogue::baekjoon_name(one.link);
    found.push_back({Suggestion::Source::imports, sandbox::real_path(one.folder), baekjoon,
                     one.title, one.origin, baekjoon});
    found.back().lacks_reference = one.lacks_reference();
  }
  std::ranges::sort(found, std::greater(), [](const Suggestion& one) {
    std::error_code ignored;
    return std::filesystem::last_write_time(one.argument, ignored);
  });
  return found;
}

// Not those under it, since a path that is half typed may be all of the disk.
std::vector<Suggestion> problem_at_path(const std::string& words) {
  const sandbox::Path path = sandbox::with_home(words);
  const bool is_one = path.is_absolute() && path.has_filename() && catalogue::is_problem(path);
  return is_one ? problems_at(path) : std::vector<Suggestion>();
}

std::vector<Suggestion> problems_of(const std::vector<catalogue::Collection>& collections) {
  std::vector<Suggestion> found;
  ReferenceStates states;
  for (const catalogue::Collection& collection : collections) {
    for (const catalogue::Indexed& one : catalogue::problems_in(collection)) {
      const bool is_numbered = one.name.starts_with("boj/");
      found.push_back({Suggestion::Source::collection,
                       is_numbered ? collection.name + '/' + one.name : one.folder,
                       one.name,
                       {one.title, one.title},
                       one.source,
                       is_numbered ? one.name : ""});
      found.back().lacks_reference = is_numbered && !states.of_extensions(one.references).is_usable;
    }
  }
  return found;
}

struct Past {
  std::vector<Suggestion> latest;
  std::set<std::string> tried;
  std::set<std::string> solved;
  std::set<std::string> with_own_reference;

  [[nodiscard]] Suggestion::Standing standing_of(const std::string& id) const {
    if (solved.contains(id)) return Suggestion::Standing::solved;
    return tried.contains(id) ? Suggestion::Standing::tried : Suggestion::Standing::untried;
  }
};

Past recalled() {
  Past past;
  const std::optional<history::Database> database = history::Database::if_present();
  if (!database) return past;
  past.solved = history::solved_problems(*database);
  past.with_own_reference = history::problems_with_part(*database, "--against");
  for (const history::Attempt& one : history::latest_attempts(*database, {}, kRecalledAttempts)) {
    std::error_code ignored;
    const bool is_gone =
        one.argument.starts_with('/') && !std::filesystem::exists(one.argument, ignored);
    if (!past.tried.insert(one.problem.id).second || is_gone) continue;
    past.latest.push_back({Suggestion::Source::history, one.argument, one.problem.name,
                           one.problem.title, "", one.problem.id});
  }
  return past;
}

// What cannot be read is left out, with a warning.
template <class Read>
auto or_nothing(const Read& read, std::vector<Message>& warnings) -> decltype(read()) {
  try {
    return read();
  } catch (const Error& error) {
    warnings.push_back(error.message());
    return {};
  }
}

}  // namespace

struct Finder::Index {
  std::vector<Findable> problems;
  std::vector<std::string> collections;
  std::vector<Message> warnings;
};

std::shared_ptr<const Finder::Index> Finder::index() {
  const std::scoped_lock lock(mutex_);
  if (!is_outdated_.exchange(false) && index_) return index_;
  Index fresh;
  const auto add = [&](const auto& read) {
    for (Suggestion& one : or_nothing(read, fresh.warnings)) {
      fresh.problems.emplace_back(std::move(one));
    }
  };
  add([&] { return problems_at(imports_); });
  for (const ProblemInfo& info : problems()) {
    fresh.problems.emplace_back(Suggestion{Suggestion::Source::built_in, info.id, info.id,
                                           info.title, info.origin, info.id});
  }
  add([&] {
    const std::vector<catalogue::Collection> all = catalogue::collections();
    for (const catalogue::Collection& one : all) fresh.collections.push_back(one.name);
    return problems_of(all);
  });
  index_ = std::make_shared<const Index>(std::move(fresh));
  return index_;
}

Suggestions Finder::find(const std::string& words, std::size_t most) {
  const std::shared_ptr<const Index> known = index();
  Suggestions found{.collections = known->collections, .warnings = known->warnings};
  Past past = or_nothing(recalled, found.warnings);
  const std::string letters = letters_of(catalogue::without_site(words));
  if (letters.empty() && past.latest.size() > kLatestOffered) {
    past.latest.erase(past.latest.begin() + kLatestOffered, past.latest.end());
  }
  const std::vector<Findable> latest(past.latest.begin(), past.latest.end());

  std::map<int, std::vector<const Suggestion*>> by_rank;
  const std::vector<Suggestion> at_path =
      or_nothing([&] { return problem_at_path(words); }, found.warnings);
  for (const Suggestion& one : at_path) by_rank[0].push_back(&one);
  for (const std::vector<Findable>* list : {&latest, &known->problems}) {
    for (const Findable& one : *list) {
      if (const std::optional<int> rank = one.rank_for(letters)) {
        by_rank[*rank].push_back(&one.problem);
      }
    }
  }

  std::set<std::string> offered;
  for (const auto& [rank, matches] : by_rank) {
    for (const Suggestion* const match : matches) {
      found.has_more = found.best.size() == most;
      if (found.has_more) return found;
      Suggestion one = *match;
      if (one.id.empty()) one.id = sandbox::real_path(one.argument);
      if (!offered.insert(one.id).second) continue;
      one.standing = past.standing_of(one.id);
      if (past.with_own_reference.contains(one.id)) one.lacks_reference = false;
      found.best.push_back(std::move(one));
    }
  }
  return found;
}

}  // namespace upsolve::app
