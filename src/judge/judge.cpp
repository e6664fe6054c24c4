#include "judge/judge.hpp"

#include <algorithm>

#include "judge/examiner.hpp"
#include "judge/grading.hpp"
#include "text/characters.hpp"

namespace upsolve::judge {

using language::Syntax;
using sandbox::kMegabyte;
using text::say;

std::optional<Verdict> GroupResult::verdict() const {
  for (const TestResult& test : tests) {
    if (test.verdict != Verdict::accepted) return test.verdict;
  }
  return tests.empty() || !unjudged.empty() ? std::nullopt : std::optional(Verdict::accepted);
}

double GroupResult::slowest_seconds() const {
  double slowest = 0;
  for (const TestResult& test : tests) slowest = std::max(slowest, test.record.cpu_seconds);
  return slowest;
}

bool Report::is_partial() const {
  return std::ranges::any_of(groups,
                             [](const GroupResult& result) { return !result.unjudged.empty(); });
}

sandbox::Limits Judge::limits_of(const problem::Group& group) const {
  const bool is_python = builder_.source().syntax == Syntax::python;
  const std::int64_t memory = options_.memory_mb.value_or(task_.memory_mb) * kMegabyte;
  // A little less than all, so that a recursion without end is a crash and not MLE.
  const std::int64_t stack = task_.stack_mb > 0 ? task_.stack_mb * kMegabyte : memory / 8 * 7;
  sandbox::Limits limits{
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
  if (const std::optional<Message> shortfall = sandbox::Sandbox::shortfall()) {
    report.warnings.insert(report.warnings.begin(), *shortfall);
  }
  return report;
}

void Judge::warn_of_names(Report& report) const {
  const language::SourceFile& source = builder_.source();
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
  const language::Build build = builder_.build({}, [&] {
    listener.on_precompile();
    listener.on_step(say("precompiling {}, once", "{} 미리 컴파일 중 (한 번만)",
                         builder_.language().precompile));
  });
  if (build.folder) {
    program_.emplace(builder_, *build.folder);
    return;
  }
  const language::SourceFile& source = builder_.source();
  report.verdict = Verdict::compile_error;
  report.compiler_output = builder_.in_users_terms(build.messages, build.seen_as);
  report.message =
      say("{} does not compile", "{}을(를) 컴파일할 수 없습니다", text::escaped(source.path));
  if (build.ending == sandbox::Ending::not_started) {
    report.verdict = Verdict::judge_error;
    report.message =
        say("the compiler did not start in the sandbox; see `folders` in docs/languages.md",
            "샌드박스에서 컴파일러를 시작하지 못했습니다. docs/languages.md의 `folders`를 보세요");
  } else if (build.ending != sandbox::Ending::exited) {
    report.message =
        say("{}: the compiler crashed, or ran out of time or memory",
            "{}: 컴파일러가 비정상 종료했거나 시간 또는 메모리를 다 썼습니다", report.message);
  } else if (const std::optional<language::Crash> crash =
                 language::crash_in(build.messages, source)) {
    const std::optional<Message> cause = language::usual_cause(*crash, source);
    if (cause) report.message = say("{}. {}", "{}. {}", report.message, *cause);
  }
}

void Judge::run_tests(language::Program& program, const problem::Grading& grading,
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
    if (result.forgiven) report.warnings.push_back(*result.forgiven);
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
