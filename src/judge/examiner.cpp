#include "judge/examiner.hpp"

#include <algorithm>

#include "judge/explanation.hpp"
#include "judge/fitness.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::judge {
namespace {

using text::say;

void warn_once(Report& report, const Message& warning) {
  if (std::ranges::count(report.warnings, warning.english, &Message::english) > 0) return;
  report.warnings.push_back(warning);
}

void warn_of_files(const language::SourceFile& source, const Trial& trial, Report& report) {
  const language::FileNames& files = source.files;
  // Files are often opened only away from the judge, and then standard input is read here.
  const bool opens_input = !files.inputs.empty() && !trial.outcome.read_standard_input;
  const bool opens_output =
      !files.outputs.empty() &&
      (opens_input || (files.inputs.empty() && !text::contains(source.code, "ONLINE_JUDGE")));
  if (trial.outcome.output.empty()) return;
  if (opens_output) {
    warn_once(report, say("the program writes its answers to {}, which upsolve read; the contest's "
                          "judge read only standard output",
                          "프로그램이 답을 {} 파일에 써서 그 내용을 채점했습니다. 대회 채점기는 "
                          "표준 출력만 읽었습니다",
                          text::quoted(files.outputs.front())));
  }
  if (!opens_input) return;
  warn_once(report, say("the program reads {}, so upsolve supplied each test under that name; the "
                        "contest's judge had no such file, and gave the input on standard input",
                        "프로그램이 {} 파일을 읽어서 테스트를 그 이름으로 제공했습니다. 대회 "
                        "채점기에는 그런 파일이 없고, 입력은 표준 입력으로 주어졌습니다",
                        text::quoted(files.inputs.front())));
}

Trial try_test(const Judging& judging, const problem::Test& test, const sandbox::MemoryFile& input,
               const sandbox::Limits& limits) {
  language::Program& program = judging.program();
  if (!test.answer) {
    return judging.reference()->compare(program, *test.checker, input, limits).program;
  }
  return try_program(program, input, limits, {*test.checker, test.answer, test.answer_bytes});
}

}  // namespace

Examiner::Examiner(const Judging& judging, const Groups& groups,
                   std::function<void(const TestResult&)> on_test, Report& report)
    : judging_(judging), on_test_(std::move(on_test)), report_(report) {
  for (std::size_t i = 0; i < groups.size(); ++i) {
    for (std::size_t index = 0; const problem::Test& test : groups[i]->tests) {
      positions_[test.name] = {groups[i], &report.groups[i], index++};
    }
  }
}

TestGrade Examiner::examine(const std::string& name) {
  const auto [group, result, index] = positions_.at(name);
  const std::vector<problem::Test>& tests = group->tests;
  const problem::Test& test = tests[index];
  judging_.on_step()(say("{} ({} of {})", "{} ({}/{})", name, index + 1, tests.size()));
  if (const auto reason = obstacle_to(test, judging_.problem(), judging_.host())) {
    warn_once(report_, say("{} is not judged: {}", "{}은(는) 채점하지 않습니다: {}",
                           text::escaped(name), *reason));
    // The result is whole without an example that the checker cannot use.
    if (test.fault) result->unjudged.push_back({name, *reason});
    return {.is_missing = test.fault.has_value()};
  }
  sandbox::MemoryFile input = next_.valid() && next_test_ == &test ? next_.get() : test.input();
  if (index + 1 < tests.size() && !tests[index + 1].fault) {
    next_test_ = &tests[index + 1];
    next_ = std::async(std::launch::async, &problem::Test::input, next_test_);
  }
  return run(test, std::move(input), *result);
}

TestGrade Examiner::run(const problem::Test& test, sandbox::MemoryFile input, GroupResult& result) {
  Trial trial = try_test(judging_, test, input, result.limits);
  for (const Message& warning : trial.ruling.warnings) warn_once(report_, warning);
  warn_of_files(judging_.program().source(), trial, report_);
  TestGrade grade{.points = trial.ruling.points, .share = trial.ruling.share};
  TestResult& entry = result.tests.emplace_back(
      TestResult{test.name, trial.ruling.verdict, trial.outcome.record, {}});
  if (entry.verdict != Verdict::accepted) {
    Failure& failure =
        grade.failure.emplace(Failure{&test, std::move(input), result.limits, std::move(trial)});
    explain(judging_, failure);
    entry.message = failure.trial.ruling.message;
  }
  if (on_test_) on_test_(entry);
  return grade;
}

}  // namespace upsolve::judge
