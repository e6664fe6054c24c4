#include "app/finder.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "app/list.hpp"
#include "catalogue/collections/lookup.hpp"
#include "catalogue/collections/search.hpp"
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

  // The less, the better. "A-B" and "A+B" have the same letters.
  [[nodiscard]] std::optional<int> rank_for(const Wish& wish, const std::string& letters) const {
    if ((!wish.collection.empty() && wish.collection != problem.collection) ||
        (!wish.tag.empty() && std::ranges::count(problem.tags, wish.tag) == 0) ||
        (!wish.level.empty() && wish.level != problem.level)) {
      return std::nullopt;
    }
    if (!text::contains(all, letters)) {
      // A single word is in the title or nowhere, unless there are tags.
      const bool may_match = !problem.tags.empty() || text::contains_any(wish.words, {" ", "번"});
      if (!may_match || !catalogue::Search{wish.words}.finds(entry())) return std::nullopt;
      return catalogue::is_exactly(entry(), wish.words) ? 0 : 4;
    }
    if (letters.empty() || number == letters) return 0;
    if (title == letters) return catalogue::is_exactly(entry(), wish.words) ? 0 : 1;
    return number.starts_with(letters) || title.starts_with(letters) || all.starts_with(letters)
               ? 2
               : 3;
  }

  [[nodiscard]] catalogue::Entry entry() const {
    return {.folder = {},
            .title = problem.title.korean,
            .name = problem.name,
            .tags = problem.tags,
            .level = problem.level};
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
  for (const auto& [collection, one] : catalogue::joined_indexes(collections)) {
    catalogue::Entry entry = one.entry();
    const bool is_baekjoons = one.name.starts_with("boj/");
    const bool is_numbered = is_baekjoons || entry.has_function();
    found.push_back(
        {.source = Suggestion::Source::collection,
         .argument = is_numbered ? collection + '/' + one.name : one.folder,
         .name = one.name,
         .title = {one.title, one.title},
         .origin = one.source,
         .id = is_numbered ? one.name : "",
         .lacks_reference = is_baekjoons && !states.of_extensions(one.references).is_usable,
         .collection = collection,
         .tags = std::move(entry.tags),
         .level = one.level});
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

std::string name_meant_by(const std::string& words) {
  const bool is_link = text::contains_any(words, {"leetcode.", "swexpertacademy."});
  try {
    if (const auto linked =
            is_link ? catalogue::look_up(words, catalogue::Freshness::kept) : std::nullopt) {
      return linked->name;
    }
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): then it is only words.
  }
  return catalogue::without_site(words);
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
  std::set<std::string> tags;
  std::set<std::string> levels;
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
  for (const Findable& one : fresh.problems) {
    fresh.tags.insert(one.problem.tags.begin(), one.problem.tags.end());
    if (!one.problem.level.empty()) fresh.levels.insert(one.problem.level);
  }
  index_ = std::make_shared<const Index>(std::move(fresh));
  return index_;
}

Suggestions Finder::find(const Wish& wish, std::size_t most) {
  const std::string& words = wish.words;
  const std::shared_ptr<const Index> known = index();
  Suggestions found{.collections = known->collections,
                    .tags = {known->tags.begin(), known->tags.end()},
                    .levels = {known->levels.begin(), known->levels.end()},
                    .warnings = known->warnings};
  Past past = or_nothing(recalled, found.warnings);
  const std::string letters = letters_of(name_meant_by(words));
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
      if (const std::optional<int> rank = one.rank_for(wish, letters)) {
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
      if (wish.is_unsolved_only && one.standing == Suggestion::Standing::solved) continue;
      if (past.with_own_reference.contains(one.id)) one.lacks_reference = false;
      found.best.push_back(std::move(one));
    }
  }
  return found;
}

}  // namespace upsolve::app
