#include "app/run.hpp"

#include "app/called.hpp"
#include "language/sanitizer.hpp"
#include "text/characters.hpp"

namespace upsolve::app {
namespace {

using judge::Verdict;
using text::say;

// Of an input that is not a file, so much is kept for running it again.
constexpr std::size_t kLargestReplayedInput = 64 << 20;

sandbox::Limits limits_of_run(const judge::Submission& submission) {
  sandbox::Limits limits{.output_bytes = 1024 * sandbox::kMegabyte};
  limits.cpu_seconds = submission.seconds.value_or(limits.cpu_seconds);
  if (submission.memory_mb) limits.memory_bytes = *submission.memory_mb * sandbox::kMegabyte;
  limits.stack_bytes = judge::usual_stack(limits.memory_bytes);
  return limits;
}

void blame(const language::Violation& violation, RunResult& result) {
  result.verdict = Verdict::runtime_error;
  result.line = violation.line;
  result.message = say("{}:{}: {}", "{}:{}: {}", text::escaped(result.source.path), violation.line,
                       violation.what);
}

void rule_on(const language::Program& program, const sandbox::Outcome& outcome,
             const sandbox::Limits& limits, RunResult& result) {
  result.record = outcome.record;
  std::optional<judge::Ruling> ruling = judge::ruling_on_run(program, outcome, limits, 0);
  if (!ruling) ruling = judge::ruling_on_threads(program, outcome, limits);
  if (!ruling) return;
  result.verdict = ruling->verdict;
  result.line = ruling->crash_line();
  result.message = ruling->message;
  if (result.verdict == Verdict::time_limit || result.verdict == Verdict::memory_limit) {
    result.message =
        say("{}; {} sets another limit", "{}. {} 옵션으로 바꿀 수 있습니다", result.message,
            result.verdict == Verdict::time_limit ? "--time-limit" : "--memory-limit");
  }
  if (outcome.record.ending == sandbox::Ending::output_limit) {
    result.message = say("printed more than {} MB", "{} MB 넘게 출력했습니다",
                         limits.output_bytes / sandbox::kMegabyte);
  }
}

// A signal has no line, so the same input goes to a build that can tell.
void find_crash_line(const language::Program& program, const sandbox::MemoryFile& input,
                     const sandbox::Limits& limits, RunResult& result) {
  const auto build = language::build_sanitized(program.builder(), program.host());
  if (!build) return;
  language::Program sanitized(program.builder(), *build, program.host());
  if (const auto violation = language::find_violation(sanitized, input, limits, result.record)) {
    const Message signal = result.message;
    blame(*violation, result);
    result.message = say("{}; it ended with {}", "{}. 종료 원인: {}", result.message, signal);
  }
}

std::unique_ptr<language::Compilation> traced_copy_of(const language::Compilation& plain,
                                                      bool is_sanitized) {
  std::optional<code::TracedSource> source = code::traced(plain.source());
  if (!source) {
    throw UsageError(say("only Python 3, C, C++ and Java sources of up to 64 KB can be traced",
                         "64 KB 이하의 Python 3, C, C++, Java 소스만 추적할 수 있습니다"));
  }
  if (is_sanitized) {
    std::ranges::move(language::sanitized_variant().flags,
                      std::back_inserter(source->variant.flags));
  }
  source->variant.like = plain.program().folder();
  auto traced = std::make_unique<language::Compilation>(plain, std::move(source->text));
  if (!traced->finish(source->variant)) return traced;
  throw UsageError(say(
      "{} cannot be traced: it has a form that no longer compiles once its lines are made to tell "
      "their values",
      "{} 파일은 추적할 수 없습니다. 값을 출력하는 코드를 넣으면 컴파일되지 않는 구문이 있습니다",
      text::escaped(plain.source().path)));
}

void add_steps(std::vector<code::Step> steps, RunResult& result) {
  if (steps.size() > code::kMostSteps) {
    steps.resize(code::kMostSteps);
    result.warnings.push_back(say("only the first {} steps are listed; a smaller input has fewer",
                                  "처음 {}단계만 보여 줍니다. 입력이 작을수록 단계도 적습니다",
                                  code::kMostSteps));
  }
  result.steps = std::move(steps);
}

}  // namespace

RunResult run_program(const RunRequest& request, sandbox::LiveStreams streams,
                      const sandbox::Host& host, const judge::OnStep& on_step) {
  const judge::Submission& submission = request.submission;
  language::SourceOptions options = submission.options;
  if (request.is_for_debugging) options.macros.emplace_back("LOCAL");
  const bool has_small_input = streams.input && streams.input->size() <= sandbox::kMegabyte;
  if (const auto call = options.call
                            ? std::nullopt
                            : call_of(submission, has_small_input ? streams.input->text() : "")) {
    options.call = {{}, call->class_name};
  }
  const language::Cache cache;
  language::Compilation compilation(submission.source, submission.language, options, cache, host);
  const bool is_c = compilation.source().syntax == language::Syntax::c;
  const bool is_sanitized = request.is_for_debugging && is_c;
  RunResult result{.source = judge::SourceText::of(compilation.source()),
                   .warnings = compilation.source().warnings};
  if (request.is_for_debugging && !is_c) {
    result.warnings.push_back(
        say("--debug changes only C and C++", "--debug는 C와 C++에만 효과가 있습니다"));
  }
  on_step(say("compiling", "컴파일 중"));
  const std::optional<language::CompileError> error =
      compilation.finish(is_sanitized ? language::sanitized_variant() : language::Variant{});
  if (const std::optional<Message> gap = host.shortfall()) result.warnings.push_back(*gap);
  if (error) {
    result.verdict = judge::failure_of(judge::Party::program, *error).verdict;
    result.message = error->message;
    result.compiler_output = error->compiler_output;
    return result;
  }

  code::StepReader reader;
  std::unique_ptr<language::Compilation> traced;
  if (request.is_traced) {
    traced = traced_copy_of(compilation, is_sanitized);
    streams.on_errors = [&, pass_on = streams.on_errors ? streams.on_errors : streams.on_output](
                            std::string_view piece) { pass_on(reader.read(piece)); };
  }
  std::string given;
  streams.on_input = [&](std::string_view piece) {
    if (given.size() <= kLargestReplayedInput) given += piece;
  };
  sandbox::Limits limits = limits_of_run(submission);
  if (is_sanitized) limits.memory_bytes = language::sanitized_memory(limits.memory_bytes);
  on_step({});
  language::Program& program = compilation.program();
  sandbox::Outcome outcome =
      (traced ? traced->program() : program)
          .run_live(streams, limits,
                    is_sanitized ? language::sanitizer_environment() : sandbox::Words{});
  if (traced) {
    outcome.errors = code::StepReader().read(outcome.errors);
    add_steps(reader.steps(), result);
  }
  rule_on(program, outcome, limits, result);

  const bool has_crashed = result.verdict == Verdict::runtime_error;
  if (is_sanitized && (has_crashed || result.verdict == Verdict::accepted)) {
    if (const auto violation =
            language::violation_in(outcome.errors, program.source(), has_crashed)) {
      blame(*violation, result);
    }
  } else if (is_c && !result.line && outcome.record.ending == sandbox::Ending::signalled &&
             given.size() <= kLargestReplayedInput) {
    on_step(say("looking for the line, with sanitizers", "새니타이저로 에러가 난 줄을 찾는 중"));
    if (!streams.input) streams.input.emplace(given);
    find_crash_line(program, *streams.input, limits, result);
  }
  return result;
}

}  // namespace upsolve::app
