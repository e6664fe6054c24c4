#include "app/history.hpp"

#include "app/own_parts.hpp"
#include "app/problem_search.hpp"
#include "app/recognition.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::app {
namespace {

using history::Database;
using text::say;

history::Attempt attempt_meant_by(const std::string& which, const history::Scope& scope,
                                  const std::optional<Database>& database) {
  std::optional<history::Attempt> attempt;
  const std::optional<int> number = text::leading_number(which);
  if (database && which == "last") {
    const std::vector<history::Attempt> latest = history::latest_attempts(*database, scope, 1);
    if (!latest.empty()) attempt = latest.front();
  } else if (database && number && std::to_string(*number) == which) {
    attempt = history::attempt_numbered(*database, *number);
  }
  if (attempt && (!scope || attempt->problem.id == *scope)) return *attempt;
  throw UsageError(say("there is no such attempt as {}; `history` shows their numbers",
                       "{} 기록이 없습니다. 번호는 `history`로 봅니다", text::quoted(which)));
}

}  // namespace

history::Scope scope_of(const std::optional<std::string>& word,
                        const std::optional<Database>& database) {
  if (!word) return std::nullopt;
  try {
    const problem::Problem problem = problem_meant_by(*word);
    if (database) recognise(*database, problem);
    return problem.id;
  } catch (const Error&) {
    if (!database) throw;
    for (const std::string& name : {sandbox::real_path(*word).string(), *word, "boj/" + *word}) {
      const std::vector<history::KnownProblem> known = history::problems_called(*database, name);
      if (known.size() == 1) return known.front().id;
    }
    throw;
  }
}

HistoryReport look_back(const HistoryRequest& request) {
  const std::optional<Database> database = Database::if_present();
  const history::Scope scope = scope_of(request.problem, database);
  HistoryReport past{request};
  if (!database) return past;
  past.totals = history::totals_of(*database, scope);
  past.attempts = history::latest_attempts(*database, scope, request.most);
  past.problems = history::tally_problems(*database, scope, history::Among::all, request.most);
  past.unsolved = history::tally_problems(*database, scope, history::Among::unsolved, request.most);
  past.mistakes = history::tally_mistakes(*database, scope, request.most);
  if (request.by == HistoryRequest::By::day) {
    past.days = history::tally_days(*database, scope, request.most);
  }
  return past;
}

OldSource old_source(const std::optional<std::string>& problem, const std::string& which) {
  const std::optional<Database> database = Database::if_present();
  OldSource source{attempt_meant_by(which, scope_of(problem, database), database), ""};
  if (!database) return source;
  source.text = history::source_of(*database, source.attempt);
  source.report = history::report_of(*database, source.attempt);
  return source;
}

Forgotten forget_attempts(const std::optional<std::string>& problem, const std::string& which) {
  const std::optional<Database> database = Database::if_present();
  const history::Scope scope = scope_of(problem, database);
  std::optional<std::int64_t> number;
  if (which != "all") number = attempt_meant_by(which, scope, database).number;
  return {database ? history::forget(*database, scope, number) : 0};
}

std::vector<history::Solution> earlier_solutions(const problem::Problem& problem,
                                                 std::string_view other_than) {
  constexpr std::int64_t kMostSolutions = 2;
  // A locked file is waited for only once.
  if (on_unread_parts(problem)) return {};
  try {
    const std::optional<Database> database = Database::if_present();
    if (database) return history::solutions_of(*database, problem.id, other_than, kMostSolutions);
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the judging warns of it.
  }
  return {};
}

}  // namespace upsolve::app
