#include "judge/examiner.hpp"

#include <algorithm>

#include "judge/explanation.hpp"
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

std::future<sandbox::MemoryFile> prepare(const problem::Test& test, std::launch when) {
  return std::async(when, [&test] { return sandbox::MemoryFile::written_by(test.write_input); });
}

}  // namespace

Examiner::Examiner(const problem::Task& task, language::Program& program, const Listener& listener,
                   Report& report)
    : task_(task), program_(program), listener_(listener), report_(report) {
  for (GroupResult& result : report.groups) {
    for (std::size_t i = 0; i < result.group->tests.size(); ++i) {
      positions_[result.group->tests[i].name] = {&result, i};
    }
  }
}

TestGrade Examiner::examine(const std::string& name) {
  GroupResult& result = *positions_.at(name).result;
  const std::size_t index = positions_.at(name).index;
  const std::vector<problem::Test>& tests = result.group->tests;
  const problem::Test& test = tests[index];
  listener_.on_step(say("{} ({} of {})", "{} ({}/{})", name, index + 1, tests.size()));
  if (const std::optional<Message> reason = test.obstacle ? test.obstacle() : std::nullopt) {
    warn_once(report_, say("{} is not judged: {}", "{}은(는) 채점하지 않습니다: {}",
                           text::escaped(name), *reason));
    if (!test.is_spare) result.unjudged.push_back({name, *reason});
    return {.is_missing = !test.is_spare};
  }
  sandbox::MemoryFile input =
      (next_.valid() && next_test_ == &test ? std::move(next_)
                                            : prepare(test, std::launch::deferred))
          .get();
  if (index + 1 < tests.size() && !tests[index + 1].obstacle) {
    next_test_ = &tests[index + 1];
    next_ = prepare(*next_test_, std::launch::async);
  }
  return run(test, std::move(input), result);
}

TestGrade Examiner::run(const problem::Test& test, sandbox::MemoryFile input, GroupResult& result) {
  Trial trial = try_test(task_, test, program_, input, result.limits);
  for (const Message& warning : trial.ruling.warnings) warn_once(report_, warning);
  warn_of_files(program_.source(), trial, report_);
  TestGrade grade{.points = trial.ruling.points, .share = trial.ruling.share};
  TestResult& entry = result.tests.emplace_back(
      TestResult{test.name, trial.ruling.verdict, trial.outcome.record, {}});
  if (entry.verdict != Verdict::accepted) {
    Failure& failure =
        grade.failure.emplace(Failure{&test, std::move(input), result.limits, std::move(trial)});
    explain(task_, program_, failure);
    entry.message = failure.trial.ruling.message;
  }
  listener_.on_test(entry);
  return grade;
}

}  // namespace upsolve::judge
