#include "cli/judge.hpp"

#include <future>
#include <nlohmann/json.hpp>

#include "app/replay.hpp"
#include "app/views/diagnosis_doc.hpp"
#include "app/views/junit.hpp"
#include "app/views/report_json.hpp"
#include "app/views/report_page.hpp"
#include "app/views/report_text.hpp"
#include "catalogue/find.hpp"
#include "cli/console.hpp"
#include "cli/report_file.hpp"
#include "cli/stress.hpp"
#include "cli/terminal.hpp"
#include "diagnose/diagnose.hpp"
#include "judge/judge.hpp"
#include "language/sanitizer.hpp"
#include "render/html.hpp"
#include "render/terminal.hpp"
#include "sandbox/interrupt.hpp"
#include "sandbox/watcher.hpp"

namespace upsolve::cli {
namespace {

using judge::Verdict;
using text::say;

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
        format_(format_of(arguments, task_)),
        junit_(ReportFile::named_by(arguments, "--junit", ".xml")),
        page_(ReportFile::named_by(arguments, "--html", ".html")) {}

  Status judge_once() {
    const language::Languages languages;
    const language::Builder builder(source_,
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
    if (junit_) junit_->write(junit_report(task_, report, console_.language()));
    diagnose::Diagnosis diagnosis;
    if (report.failure && !arguments_.has("--no-diagnose")) {
      diagnosis = diagnose::diagnose(task_, format_.get(), *judge.program(), *report.failure,
                                     budget_, on_step);
      progress.clear();
    }
    present(report, diagnosis, builder);
    return status_of(report.verdict);
  }

  // Until a signal.
  [[noreturn]] void watch() {
    const sandbox::Watcher watcher(source_);
    for (bool is_first = true;; is_first = false) {
      try {
        judge_once();
        console_.tell(say("watching {} for a save; Ctrl-C ends it",
                          "{}의 저장을 기다립니다. Ctrl-C로 끝냅니다", text::escaped(source_)));
      } catch (const InputError& error) {
        if (is_first) throw;
        console_.tell(error.message());
      } catch (
          const sandbox::Interrupted&) {  // NOLINT(bugprone-empty-catch): the wait sorts it out.
      }
      sandbox::Watcher::wait_for_save();
      if (!console_.wants_json()) print("\n");
    }
  }

 private:
  void present(const judge::Report& report, const diagnose::Diagnosis& diagnosis,
               const language::Builder& builder) const {
    const Language language = console_.language();
    const language::SourceFile& source = builder.source();
    const std::optional<diagnose::Example>& example = diagnosis.example;
    const std::string replay = example ? replay_command(arguments_, task_, *example, cache_) : "";
    if (page_) {
      page_->write(render::html_of(page_of(task_, source, report, diagnosis, replay), language));
    }
    if (console_.wants_json()) {
      Json object = to_json(task_, builder, report, language);
      if (!diagnosis.is_empty()) {
        object["diagnosis"] = to_json(diagnosis, report.verdict, source.path, replay, language);
      }
      return print_json(object);
    }
    const render::Terminal terminal{screen(), language};
    doc::Blocks blocks = findings_of(diagnosis, source);
    if (example && task_.problem != nullptr) {
      doc::append(blocks,
                  pictures_of(*example, *task_.problem, terminal.view(), builtin::Depth::picture));
    }
    doc::append(blocks, replay_of(replay));
    print(terminal.text_of(blocks));
  }

  void warn(const judge::Report& report) {
    const std::string shortfall = sandbox::Sandbox::shortfall().value_or(Message{}).english;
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
  std::shared_ptr<const problem::InputModel> format_;
  std::optional<ReportFile> junit_;
  std::optional<ReportFile> page_;
  language::Cache cache_;
  bool told_of_sandbox_ = false;
};

}  // namespace

Status status_of(Verdict verdict) {
  if (verdict == Verdict::accepted) return Status::done;
  return verdict == Verdict::judge_error ? Status::our_failure : Status::rejected;
}

Status run_judge(const Arguments& arguments, Console& console) {
  JudgeCommand command(arguments, console);
  sandbox::catch_signals();
  if (arguments.has("--watch")) command.watch();
  return command.judge_once();
}

}  // namespace upsolve::cli
