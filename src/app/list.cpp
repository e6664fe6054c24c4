#include "app/list.hpp"

#include <algorithm>

#include "app/recognition.hpp"
#include "builtin/model/statement.hpp"
#include "catalogue/collections/lookup.hpp"
#include "catalogue/files/zip.hpp"
#include "catalogue/find.hpp"
#include "catalogue/imports/bundle.hpp"
#include "catalogue/layouts/layouts.hpp"
#include "history/parts.hpp"
#include "history/tallies.hpp"
#include "library/problem_info.hpp"
#include "sandbox/folders.hpp"
#include "text/characters.hpp"

namespace upsolve::app {
namespace {

using text::say;

ListedProblem listed(const ProblemInfo& info) {
  return {.name = info.id,
          .title = info.title,
          .origin = info.origin,
          .info = info,
          .limits = builtin::limits_of(library::problem_named(info.id).facts()),
          .reference = ReferenceState{true}};
}

ListedProblem listed(const catalogue::Entry& entry) {
  return {.name = entry.name.empty() ? catalogue::folder_name(entry.folder) : entry.name,
          .title = doc::untranslated(entry.title),
          .origin = entry.source,
          .folder = entry.folder,
          .year = catalogue::year_of(entry),
          .round = entry.source.empty() || !entry.link.empty() ? "" : catalogue::round_of(entry),
          .link = entry.link,
          .tags = entry.tags,
          .level = entry.level};
}

// A folder with a Baekjoon problem's link is judged with the programs that a collection has for it.
void borrow_references(std::vector<ListedProblem>& problems, ReferenceStates& states) {
  if (std::ranges::none_of(problems, &ListedProblem::lacks_reference)) return;
  std::map<std::string, std::string> references;
  for (const catalogue::Collection& collection : catalogue::collections()) {
    for (const catalogue::Indexed& one : catalogue::problems_in(collection)) {
      if (!one.references.empty()) references[one.name] = one.references;
    }
  }
  for (ListedProblem& problem : problems) {
    if (problem.lacks_reference() && references.contains(problem.name) &&
        !catalogue::is_testcase_acs(problem.folder)) {
      problem.reference = states.of_extensions(references.at(problem.name));
    }
  }
}

ProblemList matches_under(const sandbox::Path& root, const catalogue::Search& search) {
  ProblemList list{ProblemList::Form::matches};
  const std::vector<sandbox::Path> folders = catalogue::problems_under(root);
  ReferenceStates states;
  for (const sandbox::Path& folder : folders) {
    catalogue::Entry entry{folder, catalogue::folder_name(folder)};
    std::optional<ReferenceState> reference;
    try {
      // Unpacking every zip would take too long.
      if (folder == root || !catalogue::is_zip(folder)) {
        entry = catalogue::entry_of(catalogue::unpacked(folder).value_or(folder));
        reference = states.of_extensions(catalogue::reference_extensions(entry.folder));
        entry.folder = folder;
      }
    } catch (const InputError& error) {
      list.warnings.push_back(error.finding());
    }
    if (search.finds(entry)) list.problems.emplace_back(listed(entry)).reference = reference;
  }
  try {
    borrow_references(list.problems, states);
  } catch (const InputError& error) {
    list.warnings.push_back(error.finding());
  }
  if (!list.problems.empty()) return list;
  list.remark = say("{}: none of the {} problems under it matches",
                    "{}: 그 아래의 문제 {}개 중 조건에 맞는 것이 없습니다",
                    text::escaped(root.string()), folders.size());
  return list;
}

// Those whose name, number or title is just the words come first.
ProblemList matches_in(const std::vector<catalogue::Collection>& collections,
                       const catalogue::Search& search) {
  ProblemList list{ProblemList::Form::matches};
  std::array<std::vector<ListedProblem>, 3> by_rank;
  ReferenceStates states;
  const std::string letters = catalogue::letters_of(search.name);
  for (const auto& [collection, problem] : catalogue::joined_indexes(collections)) {
    const catalogue::Entry entry = problem.entry();
    if (!search.finds(entry)) continue;
    const bool is_near = catalogue::letters_of(problem.title) == letters;
    ListedProblem& one =
        by_rank.at(catalogue::is_exactly(entry, search.name) ? 0 : 2 - static_cast<int>(is_near))
            .emplace_back(listed(entry));
    one.collection = collection;
    if (!problem.folder.ends_with(".zip")) one.reference = states.of_extensions(problem.references);
  }
  for (std::vector<ListedProblem>& some : by_rank) {
    std::ranges::move(some, std::back_inserter(list.problems));
  }
  if (list.problems.empty()) {
    list.remark =
        say("no problem in the collections matches", "컬렉션에 조건에 맞는 문제가 없습니다");
  }
  return list;
}

// A link or a full name is one problem's, and no part of another's: boj/1753 is not boj/17539.
ProblemList named_in(const std::vector<catalogue::Collection>& collections,
                     const catalogue::Search& search) {
  ProblemList list = matches_in(collections, search);
  std::erase_if(list.problems, [&](const ListedProblem& one) {
    return text::lower_case(one.name) != text::lower_case(search.name);
  });
  return list;
}

void refuse_search(const ListRequest& request) {
  for (const auto& [option, is_given] : {std::pair("--name", request.name.has_value()),
                                         std::pair("--year", request.year.has_value()),
                                         std::pair("--round", request.round.has_value()),
                                         std::pair("--tag", request.tag.has_value()),
                                         std::pair("--level", request.level.has_value())}) {
    if (!is_given) continue;
    throw UsageError(say(
        "{} searches a folder, and none is given; `collection add` adds one for good",
        "{} 옵션은 폴더 안을 찾습니다. 폴더를 지정하거나 `collection add`로 추가하세요", option));
  }
}

std::vector<catalogue::Collection> collections_for(const ListRequest& request) {
  if (!request.collection) return catalogue::collections();
  if (const auto named = catalogue::collection_named(*request.collection)) return {*named};
  throw UsageError(say("there is no collection named {}; `collection list` shows them",
                       "{} 컬렉션이 없습니다. `collection list`로 목록을 봅니다",
                       text::quoted(*request.collection)));
}

ProblemList list_named(const std::string& name, const ListRequest& request,
                       catalogue::Search search) {
  if (catalogue::is_built_in(name)) {
    refuse_search(request);
    return {ProblemList::Form::details, {listed(find_problem(name))}};
  }
  if (catalogue::unpacked(name)) return matches_under(name, search);
  if (const auto collection = catalogue::collection_named(name)) {
    return matches_in({*collection}, search);
  }
  search.name = catalogue::without_site(name);
  const std::vector<catalogue::Collection> all = collections_for(request);
  if (search.name == name && text::contains_any(name, {"://", ".com/", ".cn/"})) {
    if (const auto linked = catalogue::look_up(name)) search.name = linked->name;
  }
  ProblemList list = search.name == name ? matches_in(all, search) : named_in(all, search);
  const auto qualifier = catalogue::collection_named(std::string(text::before(name, "/")));
  if (list.problems.empty() && qualifier) {
    search.name = text::after(name, "/");
    list = named_in({*qualifier}, search);
  }
  if (list.problems.empty() && !request.tag && !request.level && !request.collection) {
    catalogue::fail_as_unknown(name);
  }
  return list;
}

ProblemList list_unmarked(const ListRequest& request) {
  const catalogue::Search search{request.name.value_or(""), request.year,
                                 request.round.value_or(""), request.tag.value_or(""),
                                 request.level.value_or("")};
  if (request.problem) return list_named(*request.problem, request, search);
  const bool is_search = request.name || request.year || request.round || request.tag ||
                         request.level || request.collection || request.is_unsolved_only;
  if (is_search && !collections_for(request).empty()) {
    return matches_in(collections_for(request), search);
  }
  refuse_search(request);
  ProblemList list{ProblemList::Form::menu};
  for (const ProblemInfo& info : problems()) list.problems.push_back(listed(info));
  std::vector<std::string> names;
  try {
    for (const catalogue::Collection& one : catalogue::collections()) names.push_back(one.name);
  } catch (const InputError& error) {
    list.warnings.push_back(error.finding());
  }
  if (names.empty()) return list;
  list.remark =
      say("these are built in; `list NUMBER` or `list TITLE` searches your collections: {}",
          "내장 문제의 목록입니다. `list 번호`나 `list 제목`은 컬렉션에서 찾습니다: {}",
          text::joined(names, ", "));
  return list;
}

// Opening each would be slow, so only those that have the name of a solved one that has gone.
void recognise_moved(const history::Database& database, const std::vector<ListedProblem>& problems,
                     const std::set<std::string>& solved) {
  std::multimap<std::string, std::string> by_name;
  for (const std::string& id : solved) {
    if (id.starts_with('/')) by_name.emplace(id.substr(id.rfind('/') + 1), id);
  }
  const auto is_gone = [](const auto& entry) {
    return !sandbox::is_folder(entry.second) && !sandbox::is_file(entry.second);
  };
  for (const ListedProblem& problem : problems) {
    const auto [first, last] =
        by_name.equal_range(problem.folder.substr(problem.folder.rfind('/') + 1));
    try {
      if (std::any_of(first, last, is_gone)) {
        recognise(database, catalogue::open_folder(problem.folder));
      }
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): opening it will say what is wrong.
    }
  }
}

void mark_from_history(std::vector<ListedProblem>& problems) {
  const std::optional<history::Database> database = history::Database::if_present();
  if (!database) return;
  recognise_moved(*database, problems, history::solved_problems(*database));
  const std::set<std::string> solved = history::solved_problems(*database);
  const std::set<std::string> supplied = history::problems_with_part(*database, "--against");
  if (solved.empty() && supplied.empty()) return;
  for (ListedProblem& problem : problems) {
    const std::string id = problem.info
                               ? problem.name
                               : catalogue::id_of({.folder = problem.folder, .name = problem.name});
    problem.is_solved = solved.contains(id);
    if (supplied.contains(id)) problem.reference = ReferenceState{true};
  }
}

}  // namespace

ProblemList list_problems(const ListRequest& request) {
  ProblemList list = list_unmarked(request);
  try {
    mark_from_history(list.problems);
  } catch (const InputError& error) {
    list.warnings.push_back(error.finding());
  }
  if (request.is_unsolved_only) {
    std::erase_if(list.problems, std::mem_fn(&ListedProblem::is_solved));
  }
  if (std::ranges::none_of(list.problems, &ListedProblem::lacks_reference)) return list;
  const ListedProblem& first = list.problems.front();
  list.remark = list.problems.size() == 1 && first.reference
                    ? first.reference->way_on(text::shell_word(first.argument()))
                    : ReferenceState().way_on("PROBLEM");
  return list;
}

}  // namespace upsolve::app
