#include "app/problem_search.hpp"

#include <algorithm>

#include "app/replay.hpp"
#include "catalogue/collections/lookup.hpp"
#include "catalogue/collections/numbers.hpp"
#include "catalogue/collections/search.hpp"
#include "catalogue/find.hpp"
#include "catalogue/imports/bundle.hpp"
#include "catalogue/imports/editors.hpp"
#include "catalogue/layouts/layouts.hpp"
#include "history/attempts.hpp"
#include "language/source_text.hpp"
#include "text/characters.hpp"

namespace upsolve::app {
namespace {

using sandbox::Path;
using text::say;

// As far as src/bin/main.rs, or submissions/accepted/a.cpp.
constexpr int kMostFoldersUp = 3;

bool still_opens(const std::string& problem) {
  try {
    catalogue::open_problem(problem);
    return true;
  } catch (const Error&) {
    return false;
  }
}

std::optional<std::string> last_judged_with(const Path& source) {
  try {
    const std::optional<history::Database> database = history::Database::if_present();
    if (!database) return std::nullopt;
    const auto attempt = history::last_attempt_with(*database, sandbox::real_path(source).string());
    if (attempt && still_opens(attempt->argument)) return attempt->argument;
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the judging warns of it.
  }
  return std::nullopt;
}

// From the working folder if it is under that, and never a built-in problem's name.
std::string as_argument(const Path& place) {
  const Path here = sandbox::real_path(".");
  if (!sandbox::is_within(place, here)) return place;
  const std::string relative = place.lexically_relative(here);
  return catalogue::is_built_in(relative) ? "./" + relative : relative;
}

std::optional<Path> described_folder_above(const Path& source) {
  Path folder = source.parent_path();
  for (int level = 0; level < kMostFoldersUp; ++level, folder = folder.parent_path()) {
    if (catalogue::is_described(folder)) return folder;
  }
  return std::nullopt;
}

// Beside A.cpp and B.cpp, or 1000.py and 1753.py, the tests may be either's.
bool is_among_other_problems(const Path& source) {
  const auto label_of = [](const Path& file) {
    const std::string stem = text::lower_case(file.stem().string());
    const std::vector<std::string> numbers = catalogue::numbers_in_name(stem);
    if (!numbers.empty()) return numbers.front();
    return stem.size() == 1 ? stem : "";
  };
  return std::ranges::any_of(sandbox::entries_of(source.parent_path()), [&](const Path& other) {
    if (other.stem() == source.stem() || !sandbox::is_file(other) ||
        !catalogue::is_program(other)) {
      return false;
    }
    return (!label_of(other).empty() && label_of(other) != label_of(source)) ||
           catalogue::editors_problem(other).has_value();
  });
}

[[noreturn]] void ask_for_name(const std::string& source, const Message& reason) {
  throw UsageError(say("cannot tell which problem {} is for: {}. Name it: {}",
                       "{} 파일이 어느 문제의 풀이인지 알 수 없습니다: {}. 문제를 지정하세요: {}",
                       text::escaped(source), reason,
                       upsolve_command("judge PROBLEM " + path_word(source))));
}

std::string numbered_for(const std::string& source) {
  std::vector<std::string> names = catalogue::names_by_number(sandbox::real_path(source));
  if (names.empty()) {
    ask_for_name(source, say("it was never judged, no tests beside it are plainly its own, and its "
                             "path has no problem's number or names a site other than Baekjoon",
                             "채점한 적이 없고, 이 파일의 것이 분명한 테스트가 옆에 없으며, 경로에 "
                             "문제 번호가 없거나 백준이 아닌 사이트의 이름이 있습니다"));
  }
  const std::string first = names.front();
  std::erase_if(names, std::not_fn(still_opens));
  if (names.empty()) {
    ask_for_name(source, say("{} is not known. {}", "{} 문제를 찾지 못했습니다. {}", first,
                             catalogue::advice_on_collections(first)));
  }
  if (names.size() > 1) {
    ask_for_name(source, say("its path fits {}", "경로에 맞는 문제가 여럿입니다({})",
                             text::joined(names, ", ")));
  }
  return names.front();
}

}  // namespace

Message FoundProblem::announcement(const problem::Problem& problem) const {
  constexpr std::array<text::Phrase, 4> kReasons{
      {{"as when this file was last judged", "이 파일을 마지막으로 채점한 문제"},
       {"by the folder that the file is in", "파일이 들어 있는 폴더 기준"},
       {"by the tests that an editor keeps beside the file", "편집기가 파일 옆에 둔 테스트 기준"},
       {"by the number in the file's path", "파일 경로의 번호 기준"}}};
  const Message title{text::escaped(problem.title.english), text::escaped(problem.title.korean)};
  const std::string name = text::escaped(problem.name);
  return say("the problem is {}, {}", "문제: {}, {}",
             title.english == name ? title : say("{} ({})", "{} ({})", name, title),
             kReasons.at(static_cast<std::size_t>(clue)));
}

FoundProblem problem_of_source(const std::string& source, bool uses_history) {
  using Clue = FoundProblem::Clue;
  if (!sandbox::is_file(source) && still_opens(source)) {
    throw UsageError(say("SOURCE is missing; usage: {}", "SOURCE 인자가 없습니다. 사용법: {}",
                         upsolve_command("judge [PROBLEM] SOURCE")));
  }
  language::read_text(source);
  if (const auto last = uses_history ? last_judged_with(source) : std::nullopt) {
    return {Path(*last).is_absolute() ? as_argument(*last) : *last, Clue::history};
  }
  const Path real = sandbox::real_path(source);
  // Its number may be a built-in problem's, and its folder has no tests.
  const std::optional<catalogue::Entry> archived = catalogue::archive_entry(real.parent_path());
  if (archived && !archived->has_function() && !catalogue::editors_problem(real)) {
    return {numbered_for(source), Clue::number};
  }
  if (const std::optional<Path> folder = described_folder_above(real)) {
    return {as_argument(*folder), Clue::folder};
  }
  // Before the folder's plain tests, which would be those of every source in it.
  if (const std::optional<Path> saved = catalogue::editors_problem(real)) {
    return {as_argument(*saved), Clue::editor};
  }
  if (catalogue::is_problem(real.parent_path()) && !is_among_other_problems(real)) {
    return {as_argument(real.parent_path()), Clue::folder};
  }
  return {numbered_for(source), Clue::number};
}

problem::Problem problem_meant_by(const std::string& word) {
  const bool is_source = sandbox::is_file(word) && !catalogue::is_bundle(word) &&
                         !catalogue::is_built_in(word) && catalogue::is_program(word);
  return catalogue::open_problem(is_source ? problem_of_source(word, true).argument : word);
}

}  // namespace upsolve::app
