#include "judge/examiner.hpp"

#include "judge/cautions.hpp"
#include "judge/excerpts.hpp"
#include "judge/explanation.hpp"
#include "judge/fitness.hpp"
#include "text/characters.hpp"

namespace upsolve::judge {
namespace {

using text::say;

constexpr std::size_t kMostUncheckedLines = 40;

// A test's run, and what may keep its failure from counting.
struct Attempt {
  Trial trial;
  Oddities oddities{};
  std::string expected{};
  bool is_checked = true;
};

// A crash or a broken limit needs no answer, and nor do some checkers.
Attempt try_without_answer(const Judging& judging, const problem::Test& test,
                           const sandbox::MemoryFile& input, const sandbox::Limits& limits) {
  Trial trial = try_unchecked(judging.program(), input, limits);
  if (trial.ruling.verdict == Verdict::accepted) {
    const std::optional<Ruling> ruling =
        ruling_without_answer(*test.checker, judging.host(), input, trial.outcome.output);
    if (!ruling) return {.trial = std::move(trial), .is_checked = false};
    trial.ruling = *ruling;
  }
  // With no answer to hold it against, no amount of output is known to be too much.
  const bool is_checked = trial.ruling.verdict != Verdict::output_limit;
  return {.trial = std::move(trial), .is_checked = is_checked};
}

// Throws UsageError for the input that the user has named, and CheckerError for a test.
void require_legal(const Judging& judging, const problem::Group& group,
                   const sandbox::MemoryFile& input) {
  Validation* const validation = judging.helpers().validation();
  const std::optional<Message> objection =
      validation != nullptr ? validation->objection_to(input) : std::nullopt;
  if (!objection) return;
  if (!group.is_users_input) {
    throw problem::CheckerError(
        say("it is not a legal input: {}", "입력 조건에 맞지 않습니다: {}", *objection));
  }
  throw UsageError(
      say("the validator rejects this input: {}. If the statement allows it, keep it with its "
          "answer: upsolve test add {} INPUT ANSWER",
          "검증기가 이 입력을 거부합니다: {}. 지문이 허용하는 입력이라면 정답과 함께 추가하세요: "
          "upsolve test add {} INPUT ANSWER",
          *objection, text::escaped(text::shell_word(judging.problem().argument))));
}

// Throws CheckerError if its answer cannot be had.
Attempt try_test(const Judging& judging, const problem::Group& group, const problem::Test& test,
                 const sandbox::MemoryFile& input, const sandbox::Limits& limits) {
  language::Program& program = judging.program();
  if (test.answer) {
    Attempt attempt{
        try_program(program, input, limits, {*test.checker, test.answer, test.answer_bytes})};
    std::optional<Oddity> oddity = other_answer_in(attempt.trial, judging.problem());
    if (!oddity && group.is_sample && judging.problem().limits.call) {
      oddity = shared_failure_in(attempt.trial, program.source().syntax, test,
                                 judging.helpers().context());
    }
    if (oddity) {
      attempt.oddities = {*oddity};
      attempt.expected = test.answer();
    }
    return attempt;
  }
  Reference* const reference = judging.reference();
  if (reference == nullptr) {
    Attempt attempt = try_without_answer(judging, test, input, limits);
    if (attempt.trial.ruling.verdict != Verdict::accepted) require_legal(judging, group, input);
    return attempt;
  }
  const bool is_problems = !group.is_users_input && !group.is_own;
  Comparison comparison = reference->compare(program, *test.checker, input, limits, is_problems);
  if (comparison.drop && comparison.drop->kind != Drop::Kind::checker_failed) {
    if (!is_problems) require_legal(judging, group, input);
    throw problem::CheckerError(say("the reference has no sure answer: {}",
                                    "기준 풀이의 답을 믿을 수 없습니다: {}",
                                    comparison.drop->reason));
  }
  Oddities oddities;
  if (!comparison.drop && comparison.program.ruling.verdict != Verdict::accepted) {
    oddities = judging.helpers().doubt_finder().oddities_of(input, comparison, is_problems);
  }
  return {std::move(comparison.program), std::move(oddities),
          std::move(comparison.reference.outcome.output)};
}

std::vector<const problem::Test*> all_tests_of(const Groups& groups) {
  std::vector<const problem::Test*> tests;
  for (const problem::Group* const group : groups) {
    for (const problem::Test& test : group->tests) tests.push_back(&test);
  }
  return tests;
}

}  // namespace

Examiner::Examiner(const Judging& judging, const Groups& groups,
                   std::function<void(const TestResult&)> on_test, Report& report)
    : judging_(judging),
      on_test_(std::move(on_test)),
      report_(report),
      inputs_(all_tests_of(groups)) {
  for (std::size_t i = 0; i < groups.size(); ++i) {
    for (std::size_t index = 0; const problem::Test& test : groups[i]->tests) {
      positions_[test.name] = {groups[i], &report.groups[i], index++};
    }
  }
}

TestGrade Examiner::examine(const std::string& name) {
  positions_.at(name).is_examined = true;
  const auto [group, result, index, is_examined] = positions_.at(name);
  const std::vector<problem::Test>& tests = group->tests;
  const problem::Test& test = tests[index];
  judging_.on_step()(say("{} ({} of {})", "{} ({}/{})", name, index + 1, tests.size()));
  const auto pass_over = [&, group = group, result = result](const Message& reason,
                                                             bool is_missing) {
    warn_once(say("{} is not judged: {}", "{} 테스트는 채점하지 않습니다: {}", text::escaped(name),
                  reason),
              report_.warnings);
    if (is_missing) {
      result->unjudged.push_back(
          {.name = name, .reason = reason, .is_missed = !group->is_own || test.fault});
    }
    return TestGrade{.is_missing = is_missing};
  };
  // The result is whole without an example that the checker cannot use.
  if (const auto reason = obstacle_to(test, judging_.problem(), judging_.host())) {
    return pass_over(*reason, test.fault.has_value());
  }
  sandbox::MemoryFile input("");
  Attempt attempt;
  try {
    input = test.maker ? judging_.helpers().input_from(*test.maker) : inputs_.take(test);
    attempt = try_test(judging_, *group, test, input, result->limits);
  } catch (const problem::CheckerError& error) {
    return pass_over(error.message(), true);
  }
  if (!attempt.is_checked && !group->is_own) {
    return pass_over(say("it has no answer, and there is no reference to give one",
                         "정답 파일도, 답을 낼 기준 풀이도 없습니다"),
                     true);
  }
  if (!attempt.is_checked) {
    result->unjudged.push_back(
        {name, say("it has no answer", "정답이 없습니다"), excerpt(input.text()),
         excerpt(attempt.trial.outcome.output, 1, kMostUncheckedLines), false});
    return {};
  }
  if (test.is_doubtful && attempt.trial.ruling.verdict != Verdict::accepted) {
    attempt.oddities.insert(
        attempt.oddities.begin(),
        {Oddity::Kind::guessed_rule,
         say("an earlier judging kept this input, and it may be illegal or its "
             "answer outdated",
             "전에 보관한 입력이어서 조건에 맞지 않거나 정답이 낡았을 수 있습니다")});
  }
  if (!has_doubt(attempt.oddities)) {
    TestGrade grade = enter(test, std::move(input), std::move(attempt.trial), *result);
    if (grade.failure) grade.failure->oddities = std::move(attempt.oddities);
    return grade;
  }
  Doubt doubt = doubt_of(attempt.oddities.front(), input.text(), attempt.expected, attempt.trial);
  doubt.test = name;
  result->tests.push_back(
      {name, doubt.verdict, attempt.trial.outcome.record, doubt.fault, false, true});
  if (on_test_) on_test_(result->tests.back());
  report_.add_doubt(std::move(doubt));
  return {.is_missing = true};
}

void Examiner::examine_the_rest() {
  for (const GroupResult& group : report_.groups) {
    for (const std::string& name : group.test_names) {
      if (!positions_.at(name).is_examined) examine(name);
    }
  }
}

TestGrade Examiner::enter(const problem::Test& test, sandbox::MemoryFile input, Trial trial,
                          GroupResult& result) {
  add_cautions(trial, judging_.problem().limits, report_.warnings, test.name);
  TestGrade grade{.points = trial.ruling.points, .share = trial.ruling.share};
  TestResult& entry = result.tests.emplace_back(
      TestResult{test.name, trial.ruling.verdict, trial.outcome.record, {}});
  if (entry.verdict == Verdict::time_limit && test.outweighs_contest) {
    entry.message = trial.ruling.message;
    entry.counts = false;
    report_.warnings.push_back(
        say("{}: {}. That costs no points, since this test is heavier than the contest's were",
            "{}: {}. 실제 대회의 테스트보다 무거운 입력이어서 점수에는 넣지 않습니다", test.name,
            entry.message));
  } else if (entry.verdict != Verdict::accepted) {
    Failure& failure =
        grade.failure.emplace(Failure{&test, std::move(input), result.limits, std::move(trial)});
    explain(judging_, failure);
    entry.message = failure.trial.ruling.message;
  }
  if (on_test_) on_test_(entry);
  return grade;
}

}  // namespace upsolve::judge
