#include "judge/judge.hpp"

#include <algorithm>
#include <future>

#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::judge {
namespace {

using compile::Syntax;
using run::kMegabyte;
using text::say;

constexpr std::size_t kShownLines = 8;
constexpr std::size_t kLongestShownLine = 200;

// From line `first`, which counts from 1.
std::string excerpt(std::string_view whole, std::size_t first, std::size_t count) {
  for (; first > 1 && !whole.empty(); --first) whole = text::after(whole, "\n");
  std::string lines;
  for (std::size_t i = 0; i < count && !whole.empty(); ++i, whole = text::after(whole, "\n")) {
    lines += text::shortened(text::before(whole, "\n"), kLongestShownLine) + '\n';
  }
  return count > 1 && !whole.empty() ? lines + "...\n" : lines;
}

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

}  // namespace

std::optional<Verdict> GroupResult::verdict() const {
  return tests.empty() ? std::nullopt : std::optional(tests.back().verdict);
}

double Report::score() const {
  double points = 0;
  for (const GroupResult& result : groups) points += result.score();
  return points;
}

double Report::max_score() const {
  double points = 0;
  for (const GroupResult& result : groups) points += result.group->points;
  return points;
}

run::Limits Judge::limits_of(const problem::Group& group) const {
  const bool is_python = builder_.source().syntax == Syntax::python;
  const std::int64_t memory = options_.memory_mb.value_or(task_.memory_mb) * kMegabyte;
  // A little less than all, so that a recursion without end is a crash and not MLE.
  const std::int64_t stack = task_.stack_mb > 0 ? task_.stack_mb * kMegabyte : memory / 8 * 7;
  return {
      .cpu_seconds = options_.seconds.value_or(is_python ? group.python_seconds : group.seconds),
      .memory_bytes = memory,
      .stack_bytes = stack};
}

Report Judge::run(const Listener& listener) {
  Report report{.warnings = builder_.source().warnings};
  warn_of_names(report);
  for (const problem::Group& group : task_.groups) {
    if (options_.samples_only && group.points > 0) continue;
    report.groups.push_back({&group, limits_of(group)});
  }
  build(listener, report);
  if (program_) {
    for (GroupResult& result : report.groups) {
      if (!report.failure) run_group(*program_, listener, result, report);
    }
  }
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
  if (source.syntax == Syntax::java && source.java.main_class != task_.java_class) {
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

void Judge::run_group(compile::Program& program, const Listener& listener, GroupResult& result,
                      Report& report) const {
  const std::vector<problem::Test>& tests = result.group->tests;
  std::future<run::MemoryFile> next = prepare(tests.front(), std::launch::deferred);
  for (std::size_t i = 0; i < tests.size() && !report.failure; ++i) {
    listener.on_step(say("{} ({} of {})", "{} ({}/{})", tests[i].name, i + 1, tests.size()));
    run::MemoryFile input = next.get();
    if (i + 1 < tests.size()) next = prepare(tests[i + 1], std::launch::async);
    Trial trial = try_program(task_, program, input, result.limits);
    for (const Message& warning : trial.ruling.warnings) warn_once(report, warning);
    warn_of_files(program.source(), trial, report);
    TestResult& test = result.tests.emplace_back(
        TestResult{tests[i].name, trial.ruling.verdict, trial.outcome.record, {}});
    if (test.verdict != Verdict::accepted) {
      Failure& failure = report.failure.emplace(
          Failure{&tests[i], std::move(input), result.limits, std::move(trial)});
      explain(program, failure);
      report.verdict = test.verdict;
      report.message = test.message = failure.trial.ruling.message;
    }
    listener.on_test(test);
  }
}

void Judge::explain(const compile::Program& program, Failure& failure) const {
  const run::Outcome& outcome = failure.trial.outcome;
  Ruling& ruling = failure.trial.ruling;
  const auto add = [&](const Message& more) {
    ruling.message = say("{}. {}", "{}. {}", ruling.message, more);
  };
  const std::size_t error_lines = text::lines_of(outcome.errors).size();
  const bool tells_first =
      program.source().syntax != Syntax::python && ruling.crash && ruling.crash->line;
  failure.errors = excerpt(
      program.in_users_terms(outcome.errors),
      tells_first || error_lines < kShownLines ? 1 : error_lines - kShownLines + 1, kShownLines);
  if (ruling.verdict == Verdict::wrong_answer) {
    const std::string expected = answer(task_, failure.input);
    const Place& place = ruling.place;
    const bool has_cases = place.case_number > 0;
    failure.expected = excerpt(expected, place.case_number, has_cases ? 1 : kShownLines);
    failure.got = excerpt(outcome.output, has_cases ? place.line : 1, has_cases ? 1 : kShownLines);
    if (outcome.output.empty()) {
      add(say(
          "Nothing was printed: the input comes on standard input, and the answers go to standard "
          "output",
          "아무것도 출력하지 않았습니다. 입력은 표준 입력에서 읽고, 답은 표준 출력에 써야 합니다"));
    } else if (const std::optional<std::string> line =
                   debug_print_in(task_, failure.input, outcome.output, expected)) {
      add(
          say("The answers are right, but debug output such as {} is mixed in; print that to "
              "standard error",
              "답은 맞지만 {} 같은 디버그 출력이 섞여 있습니다. 디버그 출력은 표준 오류로 보내세요",
              text::quoted(*line)));
    }
  }
  if (outcome.record.ending != run::Ending::cpu_limit || ruling.verdict != Verdict::time_limit) {
    return;
  }
  if (failure.test->is_extreme) {
    add(say(
        "This test is the largest that the limits allow, and may be harder than the contest's were",
        "이 테스트는 제한이 허용하는 최대 입력이어서 실제 대회의 테스트보다 어려울 수 있습니다"));
  }
  if (builder_.language().id == "python") {
    add(say("PyPy is often faster: try --language pypy",
            "PyPy가 더 빠를 때가 많습니다: --language pypy"));
  }
}

}  // namespace upsolve::judge
