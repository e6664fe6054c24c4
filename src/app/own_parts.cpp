#include "app/own_parts.hpp"

#include "app/history.hpp"
#include "app/problem_search.hpp"
#include "app/recognition.hpp"
#include "app/replay.hpp"
#include "catalogue/calls.hpp"
#include "catalogue/problem_of.hpp"
#include "catalogue/statements/stated_judging.hpp"
#include "catalogue/statements/statement.hpp"
#include "sandbox/folders.hpp"
#include "text/characters.hpp"

namespace upsolve::app {
namespace {

using history::Database;
using history::Parts;
using text::say;

constexpr std::array kProgramOptions{"--against", "--checker", "--validator", "--gen"};

std::optional<std::string> part_for(const char* option, const Parts& parts) {
  const auto part = parts.find(option);
  return part == parts.end() ? std::nullopt : std::optional(part->second);
}

GivenPrograms programs_among(const Parts& parts) {
  return {part_for("--against", parts), part_for("--validator", parts), part_for("--gen", parts),
          part_for("--checker", parts), part_for("--checker-protocol", parts)};
}

template <class Number>
std::optional<Number> limit_for(const char* option, const Parts& parts) {
  const std::optional<long double> number = text::number_in(part_for(option, parts).value_or(""));
  return number ? std::optional(static_cast<Number>(*number)) : std::nullopt;
}

// A slip is told now, and not at every judging.
std::string vetted_part(const std::string& option, const std::string& value,
                        const problem::Problem& problem) {
  const bool is_program = std::ranges::count(kProgramOptions, option) > 0;
  if (!is_program && option != "--statement") return value;
  if (is_program && (!problem.location || problem.is_interactive())) {
    throw UsageError(say("{} is not for a built-in or an interactive problem",
                         "{} 옵션은 내장 문제나 인터랙티브 문제에는 쓸 수 없습니다", option));
  }
  if (value.empty() || option != "--checker" || !sandbox::is_folder(value)) {
    text::Source::open(value);
    if (!sandbox::is_file(value)) {
      throw UsageError(say("{} takes a file that stays where it is, not {}",
                           "{}에는 계속 남아 있는 파일이 와야 합니다. 실제: {}", option,
                           text::quoted(value)));
    }
  }
  if (!is_program) catalogue::passages_of_file(value);
  return sandbox::real_path(value);
}

OwnParts set_parts(const PartsRequest& request) {
  const problem::Problem problem = problem_meant_by(request.problem);
  OwnParts result{request.action, problem.name};
  for (const auto& [option, value] : request.parts) {
    result.parts[option] = vetted_part(option, value, problem);
  }
  if (const std::optional<Database> database = Database::if_present()) {
    result.warnings = recognise(*database, problem);
    Parts earlier = history::parts_of(*database, problem.id);
    for (const std::string& option : request.dropped) earlier.erase(option);
    if (result.parts.contains("--checker") || !earlier.contains("--checker")) {
      earlier.erase("--checker-protocol");
    }
    result.parts.merge(earlier);
  }
  programs_among(result.parts).require_valid();
  if (request.parts.empty() && request.dropped.empty()) return result;
  history::store_parts(Database::for_writing(), known_as(problem), result.parts);
  return result;
}

OwnParts unset_parts(const PartsRequest& request) {
  if (!request.parts.empty()) {
    throw UsageError(say("`problem unset` forgets all of a problem's parts, and takes no {}",
                         "`problem unset`은 그 문제의 설정을 모두 지우며, {} 옵션은 받지 않습니다",
                         request.parts.begin()->first));
  }
  const std::optional<Database> database = Database::if_present();
  const std::string id = scope_of(request.problem, database).value_or("");
  const auto known = database ? history::problem_with(*database, id) : std::nullopt;
  if (!database || !known) return {request.action, request.problem};
  OwnParts result{request.action, known->name, history::parts_of(*database, id)};
  history::store_parts(Database::for_writing(), *known, {});
  return result;
}

void require_present(const Parts& parts, const problem::Problem& problem) {
  for (const auto& [option, value] : parts) {
    if (!value.starts_with('/') || sandbox::is_file(value) || sandbox::is_folder(value)) continue;
    const std::string name = path_word(problem.argument);
    throw UsageError(say(
        "{0} is gone, which you set as this problem's {1}; name another with `{2}`, or forget "
        "what is set with `{3}`",
        "이 문제의 {1} 옵션으로 설정한 {0} 파일이 없습니다. `{2}` 명령으로 바꾸거나 `{3}` 명령으로 "
        "설정을 지우세요",
        text::escaped(value), option,
        upsolve_command(text::format("problem set {} {} FILE", name, option)),
        upsolve_command("problem unset " + name)));
  }
}

// As with the option of `judge`, it is the same in every language.
void put_time_limit_into(problem::Problem& problem, double seconds) {
  catalogue::set_time_limit(problem, seconds);
  for (auto& [language, allowance] : problem.limits.allowances) {
    allowance.time_factor = 1;
    allowance.extra_seconds = 0;
  }
}

void put_memory_limit_into(problem::Problem& problem, int megabytes) {
  problem.limits.memory_mb = megabytes;
  for (auto& [language, allowance] : problem.limits.allowances) {
    allowance.memory_factor = 1;
    allowance.extra_mb = 0;
  }
}

void put_statement_into(problem::Problem& problem, const std::string& file) {
  problem.statement = [file, own = problem.statement](Language language) {
    problem::Statement statement = own(language);
    statement.sections = {
        {.key = "statement", .passages = catalogue::passages_of_file(file), .file = file}};
    return statement;
  };
  if (!problem.location) return;
  const problem::Passages statement = catalogue::pasted_statement(file);
  if (!catalogue::call_as_stated(statement, problem)) {
    catalogue::judge_as_stated(catalogue::judging_in(statement), problem);
  }
}

}  // namespace

OwnParts manage_parts(const PartsRequest& request) {
  return request.action == PartsRequest::Action::set ? set_parts(request) : unset_parts(request);
}

problem::Test unread_tests(const problem::Problem& problem, const Message& fault) {
  return {.name = "own/*", .checker = problem.checker, .fault = fault};
}

Parts recall_parts(problem::Problem& problem) {
  try {
    const std::optional<Database> database = Database::if_present();
    if (!database) return {};
    std::ranges::move(recognise(*database, problem), std::back_inserter(problem.warnings));
    return history::parts_of(*database, problem.id);
  } catch (const InputError& error) {
    problem.own_tests.tests = {unread_tests(problem, error.message())};
    return {};
  }
}

std::optional<Message> on_unread_parts(const problem::Problem& problem) {
  for (const problem::Test& test : problem.own_tests.tests) {
    if (!test.fault) continue;
    return say("your own settings are left out: {}", "내 설정을 읽지 못했습니다: {}", *test.fault);
  }
  return std::nullopt;
}

void put_parts_into(problem::Problem& problem, Parts parts, const GivenPrograms& given) {
  if (given.reference) parts.erase("--against");
  if (given.validator) parts.erase("--validator");
  if (given.generator) parts.erase("--gen");
  if (given.checker) {
    parts.erase("--checker");
    parts.erase("--checker-protocol");
  }
  require_present(parts, problem);
  programs_among(parts).put_into(problem);
  if (const auto file = part_for("--statement", parts)) put_statement_into(problem, *file);
  if (const auto seconds = limit_for<double>("--time-limit", parts)) {
    put_time_limit_into(problem, *seconds);
  }
  if (const auto megabytes = limit_for<int>("--memory-limit", parts)) {
    put_memory_limit_into(problem, *megabytes);
  }
}

judge::Submission with_own_limits(judge::Submission submission,
                                  const std::optional<std::string>& problem) {
  try {
    const std::optional<Database> database = Database::if_present();
    // Looking for the problem takes longer than a small program runs.
    if (!database || (history::problems_with_part(*database, "--time-limit").empty() &&
                      history::problems_with_part(*database, "--memory-limit").empty())) {
      return submission;
    }
    const history::Scope id = scope_of(problem.value_or(submission.source), database);
    const Parts parts = history::parts_of(*database, id.value_or(""));
    if (!submission.seconds) submission.seconds = limit_for<double>("--time-limit", parts);
    if (!submission.memory_mb) submission.memory_mb = limit_for<int>("--memory-limit", parts);
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): a source needs no problem to be run.
  }
  return submission;
}

}  // namespace upsolve::app
