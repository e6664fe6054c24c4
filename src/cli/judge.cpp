#include "cli/judge.hpp"

#include <unistd.h>

#include <cerrno>
#include <future>
#include <nlohmann/json.hpp>

#include "cli/console.hpp"
#include "cli/diagnosis_text.hpp"
#include "cli/junit.hpp"
#include "cli/replay.hpp"
#include "cli/report_json.hpp"
#include "cli/report_text.hpp"
#include "cli/stress.hpp"
#include "cli/task.hpp"
#include "cli/terminal.hpp"
#include "diagnose/diagnose.hpp"
#include "diagnose/sanitizer.hpp"
#include "judge/judge.hpp"
#include "run/interrupt.hpp"
#include "run/watcher.hpp"

namespace upsolve::cli {
namespace {

using judge::Verdict;
using text::say;

// Before the wait for the tests. A slip of the hand must not cost a source file.
void require_safe_to_write(const run::Path& file) {
  std::error_code ignored;
  const std::string name = text::escaped(file.string());
  const std::string start =
      is_regular_file(file, ignored) ? run::read_file(file, 8).value_or("") : "";
  if (!start.empty() && !start.starts_with('<') && file.extension() != ".xml") {
    throw UsageError(say("{} exists and is not a report, so it is left alone",
                         "{}은(는) 이미 있고 보고서 파일이 아니어서 덮어쓰지 않습니다", name));
  }
  const run::Path target = exists(file, ignored) ? file : absolute(file, ignored).parent_path();
  errno = EISDIR;
  if (!is_directory(file, ignored) && access(target.c_str(), W_OK) == 0) return;
  throw UsageError(
      say("{} cannot be written: {}", "{}에 쓸 수 없습니다: {}", name, text::system_reason(errno)));
}

Status status_of(Verdict verdict) {
  if (verdict == Verdict::accepted) return Status::done;
  return verdict == Verdict::judge_error ? Status::our_failure : Status::rejected;
}

class JudgeCommand {
 public:
  JudgeCommand(const Arguments& arguments, Console& console)
      : arguments_(arguments),
        console_(console),
        source_(arguments.text("SOURCE")),
        options_{.samples_only = arguments.has("--samples"),
                 .seconds = arguments.seconds("--time-limit"),
                 .memory_mb = arguments.number("--memory-limit", 1)},
        budget_(arguments.seconds("--diagnose-for")),
        task_(task_of(arguments)),
        format_(format_of(arguments, task_)) {
    if (arguments.has("--junit")) require_safe_to_write(arguments.text("--junit"));
  }

  Status judge_once() {
    const compile::Languages languages;
    const compile::Builder builder(source_,
                                   arguments_.has("--language")
                                       ? languages.named(arguments_.text("--language"))
                                       : languages.of_file(source_),
                                   cache_);
    ReportText words(task_, console_.language());
    Progress progress;
    const auto on_step = [&](const Message& step) { progress.show(step.in(console_.language())); };
    const auto on_test = [&](const judge::TestResult& test) {
      progress.clear();
      if (!console_.wants_json()) print(words.test_line(test));
    };
    std::future<void> precompiling;
    const auto on_precompile = [&] {
      precompiling =
          std::async(std::launch::async, diagnose::precompile_sanitized, std::cref(builder));
    };
    judge::Judge judge(task_, builder, options_);
    const judge::Report report = judge.run({on_step, on_test, on_precompile});
    if (precompiling.valid()) precompiling.wait();
    progress.clear();
    if (!console_.wants_json()) print(words.conclusion(report));
    warn(report);
    if (arguments_.has("--junit")) {
      run::write_file(arguments_.text("--junit"), junit_report(task_, report, console_.language()));
    }
    Json object = to_json(task_, builder, report, console_.language());
    if (report.failure && !arguments_.has("--no-diagnose")) {
      const diagnose::Diagnosis diagnosis = diagnose::diagnose(
          task_, format_.get(), *judge.program(), *report.failure, budget_, on_step);
      progress.clear();
      if (!diagnosis.is_empty()) present(diagnosis, report.verdict, builder.source(), object);
    }
    if (console_.wants_json()) print_json(object);
    return status_of(report.verdict);
  }

  // Until a signal.
  [[noreturn]] void watch() {
    const run::Watcher watcher(source_);
    for (bool is_first = true;; is_first = false) {
      try {
        judge_once();
        console_.tell(say("watching {} for a save; Ctrl-C ends it",
                          "{}의 저장을 기다립니다. Ctrl-C로 끝냅니다", text::escaped(source_)));
      } catch (const InputError& error) {
        if (is_first) throw;
        console_.tell(error.message());
      } catch (const run::Interrupted&) {  // NOLINT(bugprone-empty-catch): the wait sorts it out.
      }
      run::Watcher::wait_for_save();
      if (!console_.wants_json()) print("\n");
    }
  }

 private:
  void present(const diagnose::Diagnosis& diagnosis, Verdict verdict,
               const compile::SourceFile& source, Json& object) const {
    const std::string replay =
        diagnosis.example ? replay_command(arguments_, task_.id, diagnosis.example->input, cache_)
                          : "";
    if (console_.wants_json()) {
      object["diagnosis"] = to_json(diagnosis, verdict, source.path, replay, console_.language());
    } else {
      print(diagnosis_text(diagnosis, source, replay, console_.language()));
    }
  }

  void warn(const judge::Report& report) {
    const std::string shortfall = run::Sandbox::shortfall().value_or(Message{}).english;
    for (const Message& warning : report.warnings) {
      if (warning.english == shortfall && std::exchange(told_of_sandbox_, true)) continue;
      console_.tell(say("warning: {}", "경고: {}", warning));
    }
  }

  const Arguments& arguments_;
  Console& console_;
  std::string source_;
  judge::Options options_;
  std::optional<double> budget_;
  problem::Task task_;
  std::shared_ptr<const problem::Structure> format_;
  compile::Cache cache_;
  bool told_of_sandbox_ = false;
};

}  // namespace

Status run_judge(const Arguments& arguments, Console& console) {
  JudgeCommand command(arguments, console);
  run::catch_signals();
  if (arguments.has("--watch")) command.watch();
  return command.judge_once();
}

}  // namespace upsolve::cli
