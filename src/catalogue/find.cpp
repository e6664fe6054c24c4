#include "catalogue/find.hpp"

#include <algorithm>

#include "builtin/model/problem_of.hpp"
#include "catalogue/calls.hpp"
#include "catalogue/collections/collections.hpp"
#include "catalogue/collections/lookup.hpp"
#include "catalogue/collections/search.hpp"
#include "catalogue/files/zip.hpp"
#include "catalogue/imports/bundle.hpp"
#include "catalogue/imports/editors.hpp"
#include "catalogue/problem_of.hpp"
#include "catalogue/word_list.hpp"
#include "library/names.hpp"
#include "library/problem_info.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

using text::say;

// Itself if there is none, and then loading it says what a problem looks like.
Path only_problem_in(const Path& place) {
  if (is_problem(unpacked(place).value_or(place))) return place;
  const std::vector<Path> problems = problems_under(place);
  if (problems.size() <= 1) return problems.empty() ? place : problems.front();
  throw UsageError(say("{} is not a problem, but has {} under it: {} list {}",
                       "{} 아래에 문제가 {}개 있습니다. 하나를 고르세요: {} list {}",
                       text::escaped(place.string()), problems.size(),
                       text::shell_word(sandbox::own_name()), text::shell_word(place.string())));
}

bool has_programs(const Package& package) {
  const auto has_made_test = [](const FileGroup& set) {
    return std::ranges::any_of(set.tests, [](const TestFiles& test) { return !!test.maker; });
  };
  return !package.checkers.empty() || !package.references.empty() || !package.generators.empty() ||
         !package.validators.empty() || !package.wrong_programs.empty() || package.time_rule ||
         std::ranges::any_of(package.sets, has_made_test);
}

// Empty if it is in none.
std::string collection_with(const Path& place) {
  const Path real = sandbox::real_path(place);
  for (const Collection& collection : collections()) {
    if (sandbox::is_within(real, sandbox::real_path(collection.folder))) return collection.name;
  }
  return "";
}

}  // namespace

bool is_built_in(const std::string& name) {
  try {
    library::problem_named(name);
    return true;
  } catch (const UsageError&) {
    return false;
  }
}

problem::Problem open_problem(const std::string& name) {
  const auto built_in = [](const std::string& id) {
    return builtin::problem_of(library::problem_named(id), library::isa_named({}));
  };
  if (is_built_in(name)) return built_in(name);
  if (!tests_beside(name).empty()) return problem_of(load_beside(name));
  if (shows_calls(name)) {
    return problem_of({.entry = {name, Path(name).stem()}, .statement = StatementFile{name}});
  }
  const bool is_place = unpacked(name).has_value();
  // A learner's folder 1753 may hold only their source.
  if (is_place && (is_problem(name) || !problems_under(name).empty())) return open_folder(name);
  const std::string alias = text::replaced(without_site(name), "boj/", "boj-");
  if (const auto found = look_up(name); found && !(found->is_archived && is_built_in(alias))) {
    problem::Problem problem = open_folder(found->folder);
    problem.name = found->name;
    problem.argument = name;
    return problem;
  }
  if (is_place) return open_folder(name);
  if (is_built_in(alias)) return built_in(alias);
  fail_as_unknown(name);
}

void fail_as_unknown(const std::string& name) {
  const bool is_number =
      std::ranges::all_of(name, text::is_digit) ||
      text::contains_any(without_site(name), {"boj/", "programmers/", "leetcode/"}) ||
      text::contains(name, "://");
  if (is_number && !name.empty()) {
    throw UsageError(say("unknown problem {}. {}", "알 수 없는 문제 {}. {}", text::quoted(name),
                         advice_on_collections(name)));
  }
  if (is_file(name) && is_one_of(Path(name).extension().string(), ".txt .md .html")) {
    throw UsageError(
        say("{} has no example that upsolve can read as a call of a function; other problems need "
            "a folder with their tests",
            "{}: 함수 호출로 읽을 수 있는 예제가 없습니다. 다른 문제는 테스트가 든 폴더로 주세요",
            text::escaped(name)));
  }
  Message cause = say("{} is not a folder or a zip file", "{}: 폴더나 zip 파일이 아닙니다",
                      text::escaped(name));
  try {
    if (!text::contains(name, "/") && !is_zip(name)) library::problem_named(name);
  } catch (const UsageError& error) {
    cause = error.message();
  }
  if (collections().empty()) throw UsageError(cause);
  const std::string_view stop = cause.english.ends_with('?') ? "" : ".";
  throw UsageError(say("{}{} {}", "{}{} {}", cause, stop, advice_on_collections(name)));
}

problem::Problem open_folder(const Path& given) {
  // Twice, for a folder with a zip that holds a folder.
  const Path place = only_problem_in(only_problem_in(given));
  Package package = joined(load(unpacked(place).value_or(place)));
  if (place != given && !is_bundle(given)) {
    package.warnings.push_back(say("{} has no tests of its own, so this is the problem in {}",
                                   "{}에는 테스트가 없어 {}의 문제를 읽었습니다",
                                   text::escaped(given.string()), text::escaped(place.string())));
  }
  const Entry as_given{.folder = place, .name = package.entry.name};
  std::string programs_from = has_programs(package) ? collection_with(place) : "";
  if (programs_from.empty() && !package.references.empty()) {
    programs_from = collection_with(package.references[0].file);
  }
  problem::Problem problem = problem_of(std::move(package));
  problem.programs_from = programs_from;
  problem.argument = place;
  if (is_folder(place)) return problem;
  // The cache's copy is not what the user knows it by, and moves whenever the bundle changes.
  problem.id = id_of(as_given);
  if (problem.location) problem.location->folder = place;
  return problem;
}

}  // namespace upsolve::catalogue
