#include "app/check.hpp"

#include "app/files.hpp"
#include "app/own_parts.hpp"
#include "catalogue/find.hpp"
#include "judge/fitness.hpp"
#include "library/input.hpp"
#include "text/plain_text.hpp"

namespace upsolve::app {
namespace {

std::string answer_to(const problem::Test& test, const problem::Problem& problem,
                      const sandbox::Host& host) {
  if (test.answer) return test.answer();
  const language::Cache cache;
  judge::Helpers helpers(judge::RunContext::without_program(problem, cache, host), std::nullopt);
  return reference_answer(helpers, test.input());
}

CheckResult check_as_test(const problem::Problem& problem, const CheckRequest& request,
                          const std::function<std::stop_token()>& cancel) {
  text::Source input = InputOpener::open(request.input);
  text::Source output = InputOpener::open(request.output);
  const problem::Test test = group_with(input, problem).tests.front();
  const std::string printed = text::typed_text(text::plain_text(output));
  const std::unique_ptr<const sandbox::Host> host = sandbox::native_host(cancel());
  judge::prepare_checkers(problem, *host);
  if (const std::optional<Message> reason = judge::obstacle_to(test, problem, *host)) {
    throw InputError(InputError::Kind::unreadable, {.source = input.name()}, *reason);
  }
  CheckResult result =
      test.checker->check(*host, {test.input(), answer_to(test, problem, *host)}, printed).result;
  if (result.rejection) result.rejection->place.source = output.name();
  return result;
}

}  // namespace

std::string reference_answer(judge::Helpers& helpers, const sandbox::MemoryFile& input) {
  judge::Reference* const reference = helpers.reference();
  if (const std::optional<judge::BuildFailure>& failure = helpers.finish()) {
    throw problem::CheckerError(failure->message);
  }
  if (reference == nullptr) throw problem::CheckerError(helpers.warnings().back());
  if (reference->helper() == nullptr) return reference->answer_to(input.source());
  judge::Trial trial = reference->helper()->run_at_leisure(input);
  if (trial.ruling.verdict == judge::Verdict::accepted) return std::move(trial.outcome.output);
  throw problem::CheckerError(text::say("the reference fails on this input: {}",
                                        "이 입력에서 기준 풀이가 실패합니다: {}",
                                        trial.ruling.message));
}

OutputVerdict check_output(const CheckRequest& request,
                           const std::function<std::stop_token()>& cancel) {
  problem::Problem problem = catalogue::open_problem(request.problem);
  // The library streams inputs of any size, far past what the contest and so a test allows.
  if (!problem.location) return {problem.name, check(problem.id, request.input, request.output)};
  put_parts_into(problem, recall_parts(problem));
  problem.require_judgeable();
  try {
    OutputVerdict verdict{problem.name, check_as_test(problem, request, cancel)};
    if (const auto warning = on_unread_parts(problem)) {
      verdict.result.warnings.push_back({{}, *warning});
    }
    return verdict;
  } catch (const problem::CheckerError& error) {
    return {.problem_name = problem.name, .failure = error.message()};
  }
}

}  // namespace upsolve::app
