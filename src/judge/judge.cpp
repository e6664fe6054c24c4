#include "judge/judge.hpp"

#include <algorithm>
#include <future>
#include <map>

#include "judge/explanation.hpp"
#include "judge/grading.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::judge {
namespace {

using compile::Syntax;
using run::kMegabyte;
using text::say;

void warn_once(Report& report, const Message& warning) {
  if (std::ranges::count(report.warnings, warning.english, &Message::english) > 0) return;
  report.warnings.push_back(warning);
}

void warn_of_files(const compile::SourceFile& source, const Trial& trial, Report& report) {
  const compile::FileNames& files = source.files;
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

std::future<run::MemoryFile> prepare(const problem::Test& test, std::launch when) {
  return std::async(when, [&test] { return run::MemoryFile::written_by(test.write_input); });
}

// Runs the tests that a grading names, and enters each in the report.
class Examiner {
 public:
  Examiner(const problem::Task& task, compile::Program& program, const Listener& listener,
           Report& report)
      : task_(task), program_(program), listener_(listener), report_(report) {
    for (GroupResult& result : report.groups) {
      for (std::size_t i = 0; i < result.group->tests.size(); ++i) {
        seats_[result.group->tests[i].name] = {&result, i};
      }
    }
  }

  TestGrade examine(const std::string& name) {
    GroupResult& result = *seats_.at(name).result;
    const std::size_t index = seats_.at(name).index;
    const std::vector<problem::Test>& tests = result.group->tests;
    const problem::Test& test = tests[index];
    listener_.on_step(say("{} ({} of {})", "{} ({}/{})", name, index + 1, tests.size()));
    if (const std::optional<Message> reason = test.obstacle ? test.obstacle() : std::nullopt) {
      warn_once(report_, say("{} is not judged: {}", "{}은(는) 채점하지 않습니다: {}",
                             text::escaped(name), *reason));
      if (!test.is_spare) result.unjudged.push_back({name, *reason});
      return {.is_missing = !test.is_spare};
    }
    run::MemoryFile input =
        (next_.valid() && next_test_ == &test ? std::move(next_)
                                              : prepare(test, std::launch::deferred))
            .get();
    if (index + 1 < tests.size() && !tests[index + 1].obstacle) {
      next_test_ = &tests[index + 1];
      next_ = prepare(*next_test_, std::launch::async);
    }
    return run(test, std::move(input), result);
  }

 private:
  struct Seat {
    GroupResult* result;
    std::size_t index;
  };

  TestGrade run(const problem::Test& test, run::MemoryFile input, GroupResult& result) {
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

  const problem::Task& task_;
  compile::Program& program_;
  const Listener& listener_;
  Report& report_;
  std::map<std::string, Seat> seats_;
  // The next input is made while a test runs.
  const problem::Test* next_test_ = nullptr;
  std::future<run::MemoryFile> next_;
};

}  // namespace

std::optional<Verdict> GroupResult::verdict() const {
  for (const TestResult& test : tests) {
    if (test.verdict != Verdict::accepted) return test.verdict;
  }
  return tests.empty() || !unjudged.empty() ? std::nullopt : std::optional(Verdict::accepted);
}

bool Report::is_partial() const {
  return std::ranges::any_of(groups,
                             [](const GroupResult& result) { return !result.unjudged.empty(); });
}

run::Limits Judge::limits_of(const problem::Group& group) const {
  const bool is_python = builder_.source().syntax == Syntax::python;
  const std::int64_t memory = options_.memory_mb.value_or(task_.memory_mb) * kMegabyte;
  // A little less than all, so that a recursion without end is a crash and not MLE.
  const std::int64_t stack = task_.stack_mb > 0 ? task_.stack_mb * kMegabyte : memory / 8 * 7;
  run::Limits limits{
      .cpu_seconds = options_.seconds.value_or(is_python ? group.python_seconds : group.seconds),
      .memory_bytes = memory,
      .stack_bytes = stack};
  limits.output_bytes = task_.output_bytes.value_or(limits.output_bytes);
  return limits;
}

Report Judge::run(const Listener& listener) {
  Report report{.warnings = builder_.source().warnings};
  report.warnings.insert(report.warnings.end(), task_.warnings.begin(), task_.warnings.end());
  warn_of_names(report);
  std::vector<const problem::Group*> groups;
  for (const problem::Group& group : task_.groups) {
    if (options_.samples_only && !group.is_sample) continue;
    groups.push_back(&group);
    report.groups.push_back({&group, limits_of(group)});
  }
  if (groups.empty()) {
    throw UsageError(say("{} has no samples; judge without --samples",
                         "{}에는 예제가 없습니다. --samples 없이 채점하세요",
                         text::escaped(task_.id)));
  }
  const problem::Grading grading =
      task_.grading && !options_.samples_only ? *task_.grading : one_after_another(groups);
  report.leaves_out_sets = groups.size() < task_.groups.size() || groups.front()->name == "input";
  report.available = report.leaves_out_sets ? 0 : best_score(grading);
  build(listener, report);
  if (program_) run_tests(*program_, grading, listener, report);
  if (const std::optional<Message> shortfall = run::Sandbox::shortfall()) {
    report.warnings.insert(report.warnings.begin(), *shortfall);
  }
  return report;
}

void Judge::warn_of_names(Report& report) const {
  const compile::SourceFile& source = builder_.source();
  const std::string file = text::escaped(source.path);
  if (!source.java.package.empty()) {
    report.warnings.push_back(say(
        "{}: remove the line `package {}` for a contest's judge, which would not find the class",
        "{}: 대회 채점기에 낼 때는 `package {}` 줄을 지우세요. 그대로는 클래스를 찾지 못합니다",
        file, text::escaped(source.java.package)));
  }
  if (source.syntax == Syntax::java && !task_.java_class.empty() &&
      source.java.main_class != task_.java_class) {
    report.warnings.push_back(
        say("{}: the class is named {}, and the contest's judge ran only a class named {}",
            "{}: 클래스 이름이 {}입니다. 대회 채점기는 {} 클래스만 실행했습니다", file,
            text::escaped(source.java.main_class), task_.java_class));
  }
}

void Judge::build(const Listener& listener, Report& report) {
  listener.on_step(say("compiling", "컴파일 중"));
  const compile::Build build = builder_.build({}, [&] {
    listener.on_precompile();
    listener.on_step(say("precompiling {}, once", "{} 미리 컴파일 중 (한 번만)",
                         builder_.language().precompile));
  });
  if (build.folder) {
    program_.emplace(builder_, *build.folder);
    return;
  }
  const compile::SourceFile& source = builder_.source();
  report.verdict = Verdict::compile_error;
  report.compiler_output = builder_.in_users_terms(build.messages, build.seen_as);
  report.message =
      say("{} does not compile", "{}을(를) 컴파일할 수 없습니다", text::escaped(source.path));
  if (build.ending == run::Ending::not_started) {
    report.verdict = Verdict::judge_error;
    report.message =
        say("the compiler did not start in the sandbox; see `folders` in docs/languages.md",
            "샌드박스에서 컴파일러를 시작하지 못했습니다. docs/languages.md의 `folders`를 보세요");
  } else if (build.ending != run::Ending::exited) {
    report.message =
        say("{}: the compiler crashed, or ran out of time or memory",
            "{}: 컴파일러가 비정상 종료했거나 시간 또는 메모리를 다 썼습니다", report.message);
  } else if (const std::optional<Crash> crash = crash_in(build.messages, source)) {
    const std::optional<Message> cause = usual_cause(*crash, source);
    if (cause) report.message = say("{}. {}", "{}. {}", report.message, *cause);
  }
}

void Judge::run_tests(compile::Program& program, const problem::Grading& grading,
                      const Listener& listener, Report& report) const {
  Examiner examiner(task_, program, listener, report);
  const auto on_score = [&](const std::string& name, double score) {
    for (GroupResult& result : report.groups) {
      if (result.group->name == name) result.earned = score;
    }
  };
  try {
    if (task_.prepare) {
      listener.on_step(say("building the checker", "체커 빌드 중"));
      task_.prepare();
    }
    Grade result = grade(
        grading, [&](const std::string& name) { return examiner.examine(name); }, on_score);
    report.earned = result.score;
    report.failure = std::move(result.failure);
    if (result.forgiven) warn_once(report, *result.forgiven);
  } catch (const problem::CheckerError& error) {
    report.verdict = Verdict::judge_error;
    report.message = error.message();
    return;
  }
  const auto has_run = [](const GroupResult& result) { return !result.tests.empty(); };
  if (report.failure) {
    report.verdict = report.failure->trial.ruling.verdict;
    report.message = report.failure->trial.ruling.message;
  } else if (std::ranges::none_of(report.groups, has_run)) {
    report.verdict = Verdict::judge_error;
    report.message = say("none of the tests can be judged", "채점할 수 있는 테스트가 없습니다");
  }
}

}  // namespace upsolve::judge
