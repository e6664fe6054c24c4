#include "judge/verdict.hpp"

#include <array>
#include <csignal>

#include "judge/interaction.hpp"
#include "judge/stray_lines.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::judge {
namespace {

using sandbox::Ending;
using sandbox::kMegabyte;
using text::say;

struct Names {
  std::string_view code;
  text::Phrase name;
};

constexpr auto kNames = std::to_array<Names>({{"AC", {"Accepted", "맞았습니다"}},
                                              {"WA", {"Wrong answer", "틀렸습니다"}},
                                              {"TLE", {"Time limit exceeded", "시간 초과"}},
                                              {"MLE", {"Memory limit exceeded", "메모리 초과"}},
                                              {"OLE", {"Output limit exceeded", "출력 초과"}},
                                              {"RE", {"Runtime error", "런타임 에러"}},
                                              {"CE", {"Compile error", "컴파일 에러"}},
                                              {"JE", {"Judge error", "채점 오류"}}});

Ruling out_of_memory(const sandbox::Limits& limits) {
  return {Verdict::memory_limit,
          say("needs more than the {} MB allowed", "메모리 제한 {} MB보다 많이 필요합니다",
              limits.memory_bytes / kMegabyte)};
}

Ruling too_much_output(std::size_t bytes) {
  return {Verdict::output_limit,
          say("printed {} KB and was still going; is there a loop that never ends?",
              "{} KB를 출력하고도 멈추지 않았습니다. 끝나지 않는 반복문이 있나요?", bytes / 1024)};
}

std::optional<Ruling> broken_limit(const sandbox::Outcome& outcome, const sandbox::Limits& limits,
                                   std::size_t data_bytes) {
  const sandbox::Record& record = outcome.record;
  switch (record.ending) {
    case Ending::cpu_limit:
      // A slow language printing for ever runs out of time before it reaches the output limit.
      if (outcome.output.size() > kMegabyte / 4 + 16 * data_bytes) {
        return too_much_output(outcome.output.size());
      }
      return Ruling{Verdict::time_limit,
                    say("used more than the {:g} s of CPU time allowed",
                        "CPU 시간 제한 {:g}초를 넘었습니다", limits.cpu_seconds)};
    case Ending::wall_limit:
    case Ending::idle_limit:
      return Ruling{Verdict::time_limit,
                    say("had not ended after {:.1f} s, of which {:.1f} s were CPU time: it sleeps "
                        "or waits, or the machine is very busy",
                        "{:.1f}초가 지나도 끝나지 않았고, 그중 CPU 시간은 {:.1f}초입니다. "
                        "잠들었거나 무언가를 기다리고 있거나, 컴퓨터가 매우 바쁩니다",
                        record.wall_seconds, record.cpu_seconds)};
    case Ending::memory_limit:
      return out_of_memory(limits);
    case Ending::output_limit:
      return too_much_output(outcome.output.size());
    case Ending::task_limit:
      return Ruling{Verdict::runtime_error,
                    say("started more than {} processes and threads",
                        "프로세스와 스레드를 {}개 넘게 만들었습니다", limits.tasks)};
    default:
      break;
  }
  const bool overfilled_one = record.ending == Ending::signalled && record.code == SIGXFSZ;
  if (record.ending != Ending::file_limit && !overfilled_one) return std::nullopt;
  return Ruling{Verdict::output_limit,
                say("wrote more than {} MB to files", "파일에 {} MB 넘게 썼습니다",
                    limits.file_bytes / kMegabyte)};
}

Message describe_end(const sandbox::Record& record, const sandbox::Limits& limits) {
  if (record.ending == Ending::exited) return say("exit status {}", "종료 코드 {}", record.code);
  Message signal = language::describe_signal(record.code);
  // A small stack is lost in the program's other memory, and only a sanitizer can tell.
  const bool filled_stack =
      limits.stack_bytes > 64 * kMegabyte && record.peak_memory_bytes >= limits.stack_bytes;
  if (record.code != SIGSEGV || !filled_stack) return signal;
  return say("{}, probably a stack overflow", "{}, 스택 오버플로로 보입니다", signal);
}

Ruling crashed(const sandbox::Record& record, const std::optional<language::Crash>& crash,
               const language::Program& program, const sandbox::Limits& limits) {
  if (crash && crash->is_out_of_memory()) {
    Ruling ruling = out_of_memory(limits);
    ruling.message = say("{} ({})", "{} ({})", ruling.message, crash->description());
    ruling.crash = crash;
    return ruling;
  }
  if (!crash) return {Verdict::runtime_error, describe_end(record, limits)};
  Message message{crash->description(), crash->description()};
  if (record.ending == Ending::signalled) {
    message = say("{}: {}", "{}: {}", language::describe_signal(record.code), message);
  }
  if (crash->line) {
    message =
        say("{}:{}: {}", "{}:{}: {}", text::escaped(program.source().path), *crash->line, message);
  }
  if (const std::optional<Message> cause = language::usual_cause(*crash, program.source())) {
    message = say("{}. {}", "{}. {}", message, *cause);
  }
  return {.verdict = Verdict::runtime_error, .message = message, .crash = crash};
}

Trial try_with(const std::function<problem::Assessment(std::string_view output)>& assess,
               language::Program& program, const sandbox::MemoryFile& input,
               const sandbox::Limits& limits, std::size_t answer_bytes) {
  Trial trial{program.run(input, limits), {}};
  const sandbox::Outcome& outcome = trial.outcome;
  if (const auto ruling = ruling_on_run(program, outcome, limits, input.size() + answer_bytes)) {
    trial.ruling = *ruling;
    return trial;
  }
  try {
    trial.ruling = ruling_on_output(assess(outcome.output));
  } catch (const problem::CheckerError& error) {
    trial.ruling = {Verdict::judge_error, error.message()};
  }
  // People run their program on a thread for its larger stack, and then a crash still exits with 0.
  if (trial.ruling.verdict == Verdict::wrong_answer &&
      text::contains(outcome.errors, "Exception in thread ")) {
    const std::optional<language::Crash> crash =
        language::crash_in(outcome.errors, program.source());
    if (crash) trial.ruling = crashed(outcome.record, crash, program, limits);
  }
  return trial;
}

}  // namespace

std::string_view code_of(Verdict verdict) { return kNames[static_cast<int>(verdict)].code; }
text::Phrase name_of(Verdict verdict) { return kNames[static_cast<int>(verdict)].name; }

std::optional<Ruling> ruling_on_run(const language::Program& program,
                                    const sandbox::Outcome& outcome, const sandbox::Limits& limits,
                                    std::size_t data_bytes) {
  const sandbox::Record& record = outcome.record;
  if (record.succeeded()) return std::nullopt;
  if (std::optional<Ruling> ruling = broken_limit(outcome, limits, data_bytes)) return ruling;
  // The kernel refuses, at once or at a request, what the whole machine could not hold.
  const bool was_refused =
      (record.ending == Ending::signalled && record.code == SIGSYS) ||
      (record.peak_memory_bytes < 2 * kMegabyte && program.static_bytes() > limits.memory_bytes);
  if (was_refused) return out_of_memory(limits);
  if (record.ending == Ending::not_started) {
    return Ruling{Verdict::judge_error,
                  say("the program could not be started: {}", "프로그램을 시작하지 못했습니다: {}",
                      text::system_reason(record.code))};
  }
  return crashed(record, language::crash_in(outcome.errors, program.source()), program, limits);
}

Ruling ruling_on_output(const problem::Assessment& assessment) {
  const CheckResult& result = assessment.result;
  Ruling ruling{.points = assessment.points, .share = assessment.share};
  for (const Finding& warning : result.warnings) ruling.warnings.push_back(warning.cause);
  if (!result.rejection) return ruling;
  const Finding& fault = *result.rejection;
  const std::int64_t number = fault.place.case_number;
  return {Verdict::wrong_answer,
          number > 0 ? say("case {}: {}", "케이스 {}: {}", number, fault.cause) : fault.cause,
          fault.place};
}

Trial try_program(const problem::Task& task, language::Program& program,
                  const sandbox::MemoryFile& input, const sandbox::Limits& limits) {
  const auto assess = [&](std::string_view output) {
    return problem::Assessment{check(task, input, output)};
  };
  return try_with(assess, program, input, limits, 0);
}

Trial try_test(const problem::Task& task, const problem::Test& test, language::Program& program,
               const sandbox::MemoryFile& input, const sandbox::Limits& limits) {
  if (test.interactor) return try_dialogue(*test.interactor, program, limits);
  if (!test.key) return try_program(task, program, input, limits);
  const problem::Key& key = *test.key;
  const auto assess = [&](std::string_view output) {
    return key.check(input.text(), key.answer(), output);
  };
  Trial trial = try_with(assess, program, input, limits, key.answer_bytes);
  Ruling& ruling = trial.ruling;
  if (ruling.place.line > 0 && ruling.place.case_number == 0) {
    ruling.message = say("line {}: {}", "{}번째 줄: {}", ruling.place.line, ruling.message);
  }
  return trial;
}

CheckResult check(const problem::Task& task, const sandbox::MemoryFile& input,
                  std::string_view output) {
  text::Source input_source = text::Source::open(input.path());
  text::Source output_source = text::Source::from_bytes("output", output);
  return task.check(input_source, output_source);
}

std::string answer(const problem::Task& task, const sandbox::MemoryFile& input) {
  text::Source source = text::Source::open(input.path());
  return task.answer(source);
}

std::optional<std::string> debug_print_in(const problem::Task& task,
                                          const sandbox::MemoryFile& input, std::string_view output,
                                          std::string_view expected) {
  return first_stray_line(
      output, expected, [&](std::string_view rest) { return check(task, input, rest).accepted(); });
}

}  // namespace upsolve::judge
