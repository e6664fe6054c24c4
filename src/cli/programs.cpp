// The commands that build and run programs.
#include "app/problem_search.hpp"
#include "app/remembering.hpp"
#include "app/views/quickfix.hpp"
#include "app/views/report_text.hpp"
#include "app/views/views.hpp"
#include "cli/console.hpp"
#include "cli/handlers.hpp"
#include "cli/options.hpp"
#include "cli/terminal.hpp"
#include "judge/cautions.hpp"
#include "render/html.hpp"
#include "sandbox/signals.hpp"
#include "sandbox/watcher.hpp"

namespace upsolve::cli {
namespace {

using judge::Verdict;
using text::say;

Status status_of(Verdict verdict) {
  if (verdict == Verdict::accepted) return Status::done;
  return verdict == Verdict::judge_error ? Status::our_failure : Status::rejected;
}

app::GivenPrograms programs_of(const Arguments& arguments) {
  return {arguments.given("--against"),
          arguments.given("--validator"),
          arguments.given("--gen"),
          arguments.given("--checker"),
          arguments.given("--checker-protocol"),
          submission_of(arguments).options.folders};
}

std::optional<double> tolerance_of(const Arguments& arguments) {
  if (!arguments.has("--tolerance")) return std::nullopt;
  const long double tolerance = text::number_in(arguments.text("--tolerance")).value_or(-1);
  if (tolerance >= 0 && tolerance <= 1) return static_cast<double>(tolerance);
  throw UsageError(say("--tolerance takes a number from 0 to 1, not {}",
                       "--tolerance에는 0~1의 수가 와야 합니다. 실제: {}",
                       text::quoted(arguments.text("--tolerance"))));
}

problem::Problem problem_named_in(const Arguments& arguments, const judge::Submission& submission,
                                  const Console& console) {
  std::optional<app::FoundProblem> found;
  if (!arguments.has("PROBLEM")) {
    found = app::problem_of_source(submission.source, !arguments.has("--no-history"));
  }
  problem::Problem problem = app::problem_to_judge(
      {found ? found->argument : arguments.text("PROBLEM"), arguments.given("--input"),
       arguments.given("--format"), programs_of(arguments), submission});
  if (found) console.tell(found->announcement(problem));
  return problem;
}

why::Options why_options_of(const Arguments& arguments) {
  const bool is_off = arguments.given("--explain-for") == "0";
  return {is_off ? 0 : arguments.seconds("--explain-for").value_or(why::kUsualSeconds),
          arguments.has("--fix")};
}

app::JudgeRequest judge_request_of(const Arguments& arguments) {
  return {submission_of(arguments),        arguments.has("--samples"),
          !arguments.has("--no-diagnose"), arguments.seconds("--diagnose-for"),
          arguments.seconds("--for"),      arguments.number<std::uint64_t>("--seed", 0).value_or(1),
          arguments.has("--all"),          why_options_of(arguments)};
}

Status judge_several(const Arguments& arguments, Console& console) {
  for (const char* option : {"--watch", "--quickfix", "--html", "--junit"}) {
    if (!arguments.has(option)) continue;
    throw UsageError(
        say("{} is for one program", "{} 옵션은 프로그램이 하나일 때만 쓸 수 있습니다", option));
  }
  const std::vector<std::string> sources = app::sources_among(arguments.all("SOURCE"));
  app::JudgeRequest request = judge_request_of(arguments);
  request.submission.source = sources.front();
  // Ten seconds for each of twenty programs is too long to wait unasked.
  if (!arguments.has("--explain-for") && !arguments.has("--fix")) request.why.seconds = 0;
  const problem::Problem problem = problem_named_in(arguments, request.submission, console);
  Progress progress(console.language());
  const app::GroupResults results = app::judge_group(
      problem, sources, request, *console.host(sandbox::catch_signals()), progress.listener());
  progress.clear();
  Status status = Status::done;
  std::vector<Message> warnings;
  for (const app::GroupEntry& entry : results.entries) {
    status = std::max(status, entry.result ? status_of(entry.result->report.verdict)
                                           : Status::bad_usage_or_input);
    if (!entry.result) continue;
    for (const Message& warning : entry.result->report.warnings) {
      judge::warn_once(warning, warnings);
    }
  }
  for (const Message& warning : warnings) console.warn(warning);
  console.present(results);
  return status;
}

// Prints a report that grows at its end, each block once.
class GrowingReport {
 public:
  explicit GrowingReport(const Console& console) : console_(console) {}

  // What stands between two blocks depends on both, so it is the text that is compared.
  void show(const doc::Blocks& blocks) {
    if (console_.wants_json()) return;
    const std::string whole = console_.terminal().text_of(blocks);
    print(std::string_view(whole).substr(whole.starts_with(shown_) ? shown_.size() : 0));
    shown_ = whole;
  }

 private:
  const Console& console_;
  std::string shown_;
};

class JudgeCommand {
 public:
  JudgeCommand(const Arguments& arguments, Console& console)
      : console_(console),
        request_(judge_request_of(arguments)),
        has_history_(!arguments.has("--no-history")),
        is_quickfix_(wants_quickfix(arguments)),
        problem_(problem_named_in(arguments, request_.submission, console)),
        junit_(report_file(arguments, "--junit", ".xml")),
        page_(report_file(arguments, "--html", ".html")),
        signal_(sandbox::catch_signals()) {}

  Status judge_once() { return judge_until(signal_); }

  // Until a signal.
  [[noreturn]] void watch() {
    const judge::Submission& submission = request_.submission;
    const std::string& source = submission.source;
    sandbox::Watcher watcher(
        [&] { return language::files_behind(source, submission.language, submission.options); },
        signal_);
    for (bool is_first = true;; is_first = false) {
      try {
        judge_until(watcher.until_save());
        console_.tell(say("watching {} for a save; Ctrl-C ends it",
                          "{}의 저장을 기다립니다. Ctrl-C로 끝냅니다", text::escaped(source)));
      } catch (const InputError& error) {
        if (is_first) throw;
        console_.tell(error.message());
      } catch (const sandbox::Cancelled&) {  // NOLINT(bugprone-empty-catch): the wait sorts it out.
      }
      watcher.wait_for_save();
      console_.narrate({doc::Line{}});
    }
  }

 private:
  Status judge_until(const std::stop_token& cancel) {
    const std::unique_ptr<const sandbox::Host> host = console_.host(cancel);
    app::RememberedJudging judging(problem_, has_history_);
    app::TestLines lines(judging.problem());
    Progress progress(console_.language());
    std::vector<Message> told;
    const auto on_test = [&](const judge::TestResult& test) {
      progress.clear();
      if (!is_quickfix_) console_.narrate(lines.after(test));
    };
    const auto on_verdict = [&](const app::JudgeResult& result) {
      progress.clear();
      if (!is_quickfix_) console_.narrate(lines.ending(result.report));
      warn(result.report, host->shortfall().value_or(Message{}), told);
      if (junit_) sandbox::write_file(*junit_, app::junit_report(result, console_.language()));
    };
    const auto on_warning = [&](const Message& warning) {
      progress.clear();
      warn({.warnings = {warning}}, {}, told);
    };
    GrowingReport report(console_);
    const auto on_finding = [&](const app::JudgeResult& result) {
      progress.clear();
      if (!is_quickfix_) report.show(app::opening_of(result));
    };
    const app::JudgeResult result = judging.run(
        request_, *host, {progress.listener(), on_test, on_verdict, on_warning, on_finding});
    progress.clear();
    // A signal keeps what was found so far, and a save has outdated it.
    if (!signal_.stop_requested()) host->throw_if_cancelled();
    warn(result.report, host->shortfall().value_or(Message{}), told);
    present(result, report);
    return status_of(result.report.verdict);
  }

  void present(const app::JudgeResult& result, GrowingReport& report) {
    if (page_) {
      sandbox::write_file(*page_,
                          render::html_of(app::page_of(result, problem_), console_.language()));
    }
    if (console_.wants_json()) {
      print_json(to_json(result, console_.language()));
    } else if (is_quickfix_) {
      print(app::quickfix_of(result.source.path, remarks_of(result, console_.language())));
    } else {
      report.show(app::conclusion_of(result, problem_, console_.terminal().view()));
    }
  }

  // Of those that have not been `told`.
  void warn(const judge::Report& report, const Message& shortfall, std::vector<Message>& told) {
    if (is_quickfix_) return;
    for (const Message& warning : report.warnings) {
      if (std::ranges::count(told, warning.english, &Message::english) > 0) continue;
      if (warning.english == shortfall.english && std::exchange(told_of_sandbox_, true)) continue;
      console_.warn(warning);
    }
    told = report.warnings;
  }

  Console& console_;
  app::JudgeRequest request_;
  bool has_history_;
  bool is_quickfix_;
  problem::Problem problem_;
  std::optional<sandbox::Path> junit_;
  std::optional<sandbox::Path> page_;
  // Last, since it could not end a wait for standard input.
  std::stop_token signal_;
  bool told_of_sandbox_ = false;
};

}  // namespace

Status run_judge(const Arguments& arguments, Console& console) {
  const bool is_group = arguments.has("PROBLEM") && (arguments.all("SOURCE").size() > 1 ||
                                                     sandbox::is_folder(arguments.text("SOURCE")));
  if (is_group) return judge_several(arguments, console);
  JudgeCommand command(arguments, console);
  if (arguments.has("--watch")) command.watch();
  return command.judge_once();
}

Status run_stress(const Arguments& arguments, Console& console) {
  const app::StressTest test =
      app::prepare_stress_test({.submission = submission_of(arguments),
                                .programs = programs_of(arguments),
                                .format = arguments.given("--format"),
                                .input = arguments.given("--input"),
                                .like = arguments.given("--like"),
                                .statement = arguments.given("--statement"),
                                .tolerance = tolerance_of(arguments),
                                .ignores_case = arguments.has("--ignore-case"),
                                .needs_exact_lines = arguments.has("--exact-lines"),
                                .seed = arguments.number<std::uint64_t>("--seed", 0).value_or(1),
                                .max_size = arguments.number("--size", 1),
                                .seconds = arguments.seconds("--for"),
                                .runs = arguments.number<std::int64_t>("--runs", 1),
                                .diagnoses = !arguments.has("--no-diagnose"),
                                .diagnosis_seconds = arguments.seconds("--diagnose-for"),
                                .why = why_options_of(arguments)});
  Progress progress(console.language());
  GrowingReport report(console);
  const auto on_finding = [&](const app::StressResult& result) {
    progress.clear();
    report.show(opening_of(result));
  };
  const app::StressResult result = app::stress_program(
      test, *console.host(sandbox::catch_signals()), progress.listener(), on_finding);
  progress.clear();
  for (const Message& warning : result.report.warnings) console.warn(warning);
  console.wants_json() ? console.present(result) : report.show(blocks_of(result));
  return status_of(result.report.verdict);
}

Status run_doctor(const Arguments& /*arguments*/, Console& console) {
  Progress progress(console.language());
  const app::Checkup checkup =
      app::check_machine(*sandbox::native_host(sandbox::catch_signals()), progress.listener());
  progress.clear();
  console.present(checkup);
  return Status::done;
}

}  // namespace upsolve::cli
