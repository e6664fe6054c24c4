#include "app/show.hpp"

#include "app/outline.hpp"
#include "app/own_parts.hpp"
#include "app/replay.hpp"
#include "catalogue/find.hpp"
#include "language/source_text.hpp"
#include "text/characters.hpp"

namespace upsolve::app {
namespace {

using text::say;

problem::Section hint_of(const problem::Problem& problem, int number, Language language) {
  const std::vector<Message>& hints = problem.hints;
  if (hints.empty()) {
    throw UsageError(say("a folder has no hints, though it may have an --editorial",
                         "폴더에는 힌트가 없습니다. --editorial은 있을 수 있습니다"));
  }
  if (number > std::ssize(hints)) {
    throw UsageError(say("{} has {} hints; after them comes --editorial",
                         "{}의 힌트는 {}개입니다. 그다음은 --editorial입니다", problem.name,
                         hints.size()));
  }
  return {"hint",
          say("Hint {} of {}", "힌트 {}/{}", number, hints.size()).in(language),
          {{problem::Passage::Kind::prose, hints[number - 1].in(language)}}};
}

problem::Section solution_of(const problem::Problem& problem, Language language) {
  using problem::Passage;
  if (const std::vector<problem::Source> sources = problem.reference_sources(); !sources.empty()) {
    const sandbox::Path& file = sources.front().file;
    return {"solution", "", {{Passage::Kind::code, language::read_text(file).text}}, file};
  }
  // A built-in problem's is in its editorial.
  for (const problem::Section& section :
       problem.reference ? problem.editorial(language) : std::vector<problem::Section>()) {
    const auto code = std::ranges::find(section.passages, Passage::Kind::code, &Passage::kind);
    if (code != section.passages.end()) return {"solution", "", {*code}};
  }
  throw UsageError(say("{} has no reference to show", "{}에는 보여 줄 기준 풀이가 없습니다",
                       text::escaped(problem.name)));
}

std::vector<std::string> next_steps(const problem::Problem& problem, int last_hint) {
  std::vector<std::string> steps;
  const std::string name = path_word(problem.argument);
  if (!problem.hints.empty()) {
    const bool has_more = last_hint < std::ssize(problem.hints);
    steps.push_back(upsolve_command(has_more
                                        ? text::format("show {} --hint {}", name, last_hint + 1)
                                        : text::format("show {} --editorial", name)));
  }
  if (!problem.reference_sources().empty()) {
    steps.push_back(upsolve_command(text::format("show {} --solution", name)));
  }
  if (problem.pictures) {
    steps.push_back(upsolve_command(text::format("explain {} --example 1", name)));
  }
  return steps;
}

// A file that has gone need not keep anyone from reading.
void add_own_parts(ShowResult& shown) {
  problem::Problem& problem = shown.problem;
  shown.parts = recall_parts(problem);
  if (const auto warning = on_unread_parts(problem)) problem.warnings.push_back(*warning);
  try {
    put_parts_into(problem, shown.parts);
  } catch (const UsageError& error) {
    problem.warnings.push_back(error.message());
  }
  shown.reference = ReferenceStates().of(problem);
}

}  // namespace

ShowResult show_problem(const ShowRequest& request, const sandbox::Host* host) {
  ShowResult shown{catalogue::open_problem(request.problem)};
  add_own_parts(shown);
  const problem::Problem& problem = shown.problem;
  std::vector<problem::Section>& sections = shown.statement.sections;
  if (request.hint) sections.push_back(hint_of(problem, *request.hint, request.language));
  if (request.solution) {
    sections.push_back(solution_of(problem, request.language));
    return shown;
  }
  if (request.editorial) {
    const std::vector<problem::Section> editorial = problem.editorial(request.language);
    if (editorial.empty()) {
      throw UsageError(
          say("{} has no editorial", "{}에는 해설이 없습니다", text::escaped(problem.argument)));
    }
    sections.insert(sections.end(), editorial.begin(), editorial.end());
    return shown;
  }
  shown.next_steps = next_steps(problem, request.hint.value_or(0));
  if (request.hint) return shown;
  shown.statement = problem.statement(request.language);
  shown.shows_tests = shown.statement.limits.empty() && !problem.refusal;
  shown.warnings = problem.warnings;
  if (problem.refusal) shown.warnings.push_back(*problem.refusal);
  if (host != nullptr) fill_in(shown.statement, problem, *host, shown.warnings);
  return shown;
}

}  // namespace upsolve::app
