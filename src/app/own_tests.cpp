#include "app/own_tests.hpp"

#include "app/check.hpp"
#include "app/files.hpp"
#include "app/history.hpp"
#include "app/own_parts.hpp"
#include "app/problem_search.hpp"
#include "app/recognition.hpp"
#include "judge/fitness.hpp"
#include "sandbox/folders.hpp"
#include "text/characters.hpp"
#include "text/plain_text.hpp"

namespace upsolve::app {
namespace {

using text::say;

constexpr std::size_t kLargestOwnTestMb = 64;

[[noreturn]] void refuse_test(const std::string& file, const Message& cause) {
  throw InputError(InputError::Kind::out_of_range, {.source = file}, cause);
}

text::Source small_source(const std::string& file) {
  std::error_code ignored;
  if (sandbox::is_file(file) && std::filesystem::file_size(file, ignored) > kLargestOwnTestMb
                                                                                << 20) {
    refuse_test(file, say("a test that is kept has at most {} MB",
                          "보관할 테스트는 {} MB까지입니다", kLargestOwnTestMb));
  }
  return source_named(file);
}

// Stray blanks come with typing and pasting, so they go if that makes the input legal.
std::optional<Message> objection_after_tidying(judge::Validation& validation, std::string& input) {
  std::optional<Message> objection = validation.objection_to(sandbox::MemoryFile(input));
  if (!objection) return std::nullopt;
  const std::string tidy = text::tidied(input);
  if (tidy != input) objection = validation.objection_to(sandbox::MemoryFile(tidy));
  if (!objection) input = tidy;
  return objection;
}

Message overruling(const Message& objection) {
  return say("{}; it is kept all the same, and `test remove` removes it",
             "{}. 그래도 보관하며, `test remove`로 지울 수 있습니다", objection);
}

// Throws CheckerError.
void vet_answer(const problem::Problem& problem, const std::string& name, judge::Helpers& helpers,
                const sandbox::Host& host, history::KeptTest& test,
                std::vector<Message>& warnings) {
  const sandbox::MemoryFile input(test.input);
  const std::string right = reference_answer(helpers, input);
  const std::vector<problem::Source> references = problem.reference_sources();
  if (!test.answer) {
    test.answer = right;
    if (!references.empty()) test.answered_by = references.front().file;
  }
  judge::prepare_checkers(problem, host);
  const CheckResult result = problem.checker->check(host, {input, right}, *test.answer).result;
  if (!result.rejection || *test.answer == right) return;
  const Message objection = say("the answer is wrong by the problem's reference ({})",
                                "기준 풀이에 따르면 틀린 답입니다({})", result.rejection->cause);
  // A program that came with a problem may be wrong, but the built-in solvers are proved.
  if (!references.empty()) return warnings.push_back(overruling(objection));
  refuse_test(name, say("{}; leave it out to take the reference's",
                        "{}. 답을 빼면 기준 풀이의 답을 씁니다", objection));
}

// An illegal input or a mistyped answer would fail a right program at every judging. So the
// problem's own programs are asked about both, and supply a missing answer. A user who gives an
// answer may know better than they do.
void vet(const problem::Problem& problem, const std::string& name, const sandbox::Host& host,
         history::KeptTest& test, std::vector<Message>& warnings) {
  const language::Cache cache;
  judge::Helpers helpers(judge::RunContext::without_program(problem, cache, host), std::nullopt);
  if (const std::optional<judge::BuildFailure>& failure = helpers.finish()) {
    warnings.push_back(failure->message);
  }
  warnings.insert(warnings.end(), helpers.warnings().begin(), helpers.warnings().end());
  judge::Validation* const validation = helpers.validation();
  if (const auto objection =
          validation != nullptr ? objection_after_tidying(*validation, test.input) : std::nullopt) {
    const Message illegal =
        say("it is not a legal input: {}", "입력 조건에 맞지 않습니다: {}", *objection);
    if (test.answer) return warnings.push_back(overruling(illegal));
    refuse_test(name, say("{}; to overrule the validator, give the test's answer too",
                          "{}. 검증기가 틀렸다면 정답도 함께 주세요", illegal));
  }
  try {
    if (helpers.reference() != nullptr) vet_answer(problem, name, helpers, host, test, warnings);
  } catch (const problem::CheckerError& error) {
    warnings.push_back(error.message());
  }
}

OwnTests add_test(const TestRequest& request, const std::string& file, const judge::OnStep& on_step,
                  const std::function<std::stop_token()>& cancel) {
  if (file == kStandardInput && request.answer == file) {
    throw UsageError(say("INPUT and ANSWER cannot both be standard input",
                         "INPUT과 ANSWER를 둘 다 표준 입력에서 읽을 수는 없습니다"));
  }
  problem::Problem problem = problem_meant_by(request.problem.value_or(""));
  OwnTests result{request.action};
  history::KeptTest test{.problem = known_as(problem), .input = "", .number = request.replaces};
  if (const std::optional<history::Database> database = history::Database::if_present()) {
    result.warnings = recognise(*database, problem);
    put_parts_into(problem, history::parts_of(*database, problem.id));
  }
  problem.require_judgeable();
  text::Source source = small_source(file);
  const problem::Test given = problem.group_for(source).tests.front();
  test.input = given.input().text();
  if (request.answer) {
    text::Source answer = small_source(*request.answer);
    test.answer = text::typed_text(text::plain_text(answer));
  } else if (given.answer && !given.fault && problem.checker->traits().needs_answer) {
    test.answer = given.answer();
  }
  for (std::string* const typed : {&test.input, test.answer ? &*test.answer : &test.input}) {
    if (!typed->empty() && !typed->ends_with('\n')) *typed += '\n';
  }
  if (on_step) on_step(say("checking the test", "테스트 확인 중"));
  vet(problem, source.name(), *sandbox::native_host(cancel()), test, result.warnings);
  result.tests = {history::keep(history::Database::for_writing(), test)};
  return result;
}

std::vector<history::KeptTest> tests_meant_by(const std::string& word,
                                              std::vector<history::KeptTest> tests) {
  std::erase_if(tests, [&](const history::KeptTest& test) {
    return word != "all" && word != std::to_string(test.number) && word != test.name() &&
           (word != "found" || !test.was_found());
  });
  if (!tests.empty()) return tests;
  throw UsageError(say("the problem has no such test as {}; `test list` shows their numbers",
                       "이 문제에는 {} 테스트가 없습니다. 번호는 `test list`로 봅니다",
                       text::quoted(word)));
}

}  // namespace

OwnTests manage_tests(const TestRequest& request, const judge::OnStep& on_step,
                      const std::function<std::stop_token()>& cancel) {
  using Action = TestRequest::Action;
  const bool is_listing = request.action == Action::list;
  if (request.subject.has_value() == is_listing ||
      (request.answer && request.action != Action::add)) {
    throw UsageError(say("usage: {}", "사용법: {}",
                         "upsolve test add PROBLEM INPUT [ANSWER] | test list [PROBLEM] | "
                         "test remove PROBLEM NUMBER|found|all"));
  }
  const std::string subject = request.subject.value_or("");
  if (request.action == Action::add) return add_test(request, subject, on_step, cancel);
  const std::optional<history::Database> database = history::Database::if_present();
  const history::Scope scope = scope_of(request.problem, database);
  OwnTests result{request.action};
  if (database) result.tests = history::kept_tests(*database, scope);
  if (is_listing) return result;
  result.tests = tests_meant_by(subject, std::move(result.tests));
  const history::Database writable = history::Database::for_writing();
  history::discard(writable, result.tests);
  writable.give_space_back();
  return result;
}

}  // namespace upsolve::app
