#include "judge/verdict.hpp"

#include <array>
#include <utility>

#include "judge/circumstances.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::judge {
namespace {

using sandbox::Ending;
using sandbox::kMegabyte;
using text::say;

constexpr std::size_t kMuchOutput = kMegabyte / 4;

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
  return {Verdict::output_limit, say("printed {} KB and was still going",
                                     "{} KB를 출력하고도 멈추지 않았습니다", bytes / 1024)};
}

std::optional<Ruling> broken_limit(const sandbox::Outcome& outcome, const sandbox::Limits& limits,
                                   std::size_t data_bytes) {
  const sandbox::Record& record = outcome.record;
  switch (record.ending) {
    case Ending::cpu_limit:
      // A slow language printing for ever runs out of time before it reaches the output limit.
      if (outcome.output.size() > kMuchOutput + 16 * data_bytes) {
        return too_much_output(outcome.output.size());
      }
      return Ruling{Verdict::time_limit,
                    say("used more than the {:g} s of CPU time allowed",
                        "CPU 시간 제한 {:g}초를 넘었습니다", limits.cpu_seconds)};
    case Ending::wall_limit:
    case Ending::idle_limit:
      return Ruling{
          .verdict = Verdict::time_limit,
          .message = say("had not ended after {:.1f} s, of which {:.1f} s were CPU time: it sleeps "
                         "or waits",
                         "{:.1f}초가 지나도 끝나지 않았고, 그중 CPU 시간은 {:.1f}초입니다. "
                         "잠들었거나 무언가를 기다리고 있습니다",
                         record.wall_seconds, record.cpu_seconds),
          .is_explained = true};
    case Ending::memory_limit:
      return out_of_memory(limits);
    case Ending::output_limit:
      return too_much_output(outcome.output.size());
    case Ending::task_limit:
      return Ruling{Verdict::runtime_error,
                    say("started more than {} processes and threads",
                        "프로세스와 스레드를 {}개 넘게 만들었습니다", limits.tasks)};
    case Ending::file_limit:
      return Ruling{Verdict::output_limit,
                    say("wrote more than {} MB to files", "파일에 {} MB 넘게 썼습니다",
                        limits.file_bytes / kMegabyte)};
    default:
      return std::nullopt;
  }
}

// A small stack is lost in the program's other memory, and only a sanitizer can tell.
bool has_filled_stack(const sandbox::Record& record, const sandbox::Limits& limits) {
  return limits.stack_bytes > 64 * kMegabyte && record.peak_memory_bytes >= limits.stack_bytes;
}

Message describe_end(const sandbox::Record& record, const sandbox::Limits& limits) {
  if (record.ending == Ending::exited) return say("exit status {}", "종료 코드 {}", record.code);
  Message signal = sandbox::describe_signal(record.code);
  if (!record.is_segfault() || !has_filled_stack(record, limits)) return signal;
  return say("{}, probably a stack overflow", "{}, 스택 오버플로로 보입니다", signal);
}

// A checker's words up to the first value: "the output announces", or "expected".
std::string symptom_of(const Message& cause) {
  std::string_view words = cause.english;
  if (words.starts_with("word ")) words = text::after(words, ": ");
  return std::string(words.substr(0, words.find_first_of("0123456789\"-")));
}

Ruling crashed(const sandbox::Record& record, const std::optional<language::Crash>& crash,
               const language::Program& program, const sandbox::Limits& limits) {
  if (crash && crash->is_out_of_memory()) {
    Ruling ruling = out_of_memory(limits);
    ruling.message = say("{} ({})", "{} ({})", ruling.message, crash->description());
    ruling.crash = crash;
    return ruling;
  }
  const bool is_overflow =
      has_filled_stack(record, limits) || (crash && crash->name.ends_with("StackOverflowError"));
  if (!crash) {
    return {.verdict = Verdict::runtime_error,
            .message = describe_end(record, limits),
            .has_filled_stack = is_overflow};
  }
  Message message{crash->description(), crash->description()};
  if (record.ending == Ending::signalled) {
    message = say("{}: {}", "{}: {}", sandbox::describe_signal(record.code), message);
  }
  if (crash->line) {
    message =
        say("{}:{}: {}", "{}:{}: {}", text::escaped(program.source().path), *crash->line, message);
  }
  if (const std::optional<Message> cause = language::usual_cause(*crash, program.source())) {
    message = text::and_then(message, *cause);
  }
  // A recursion reaches its limit on any of its lines.
  const bool is_recursion = is_overflow || crash->name == "RecursionError";
  return {.verdict = Verdict::runtime_error,
          .message = message,
          .crash = crash,
          .has_filled_stack = is_overflow,
          .symptom = crash->line && !is_recursion ? std::to_string(*crash->line) : ""};
}

}  // namespace

std::string_view code_of(Verdict verdict) { return kNames[static_cast<int>(verdict)].code; }
text::Phrase name_of(Verdict verdict) { return kNames[static_cast<int>(verdict)].name; }

bool may_print_without_end(const sandbox::Outcome& outcome) {
  return outcome.record.ending == Ending::cpu_limit && outcome.output.size() > kMuchOutput;
}

std::optional<Ruling> ruling_on_run(const language::Program& program,
                                    const sandbox::Outcome& outcome, const sandbox::Limits& limits,
                                    std::size_t data_bytes) {
  const sandbox::Record& record = outcome.record;
  if (record.succeeded()) return std::nullopt;
  if (std::optional<Ruling> ruling = broken_limit(outcome, limits, data_bytes)) {
    return with_circumstances(std::move(*ruling), outcome);
  }
  // The kernel refuses to start what the whole machine could not hold.
  if (record.peak_memory_bytes < 2 * kMegabyte && program.static_bytes() > limits.memory_bytes) {
    return out_of_memory(limits);
  }
  if (record.ending == Ending::not_started) {
    return Ruling{Verdict::judge_error,
                  say("the program could not be started: {}", "프로그램을 시작하지 못했습니다: {}",
                      text::system_reason(record.code))};
  }
  if (program.source().caller && record.ending == Ending::exited &&
      record.code == language::kCannotCall) {
    const std::string_view errors = text::trimmed(outcome.errors);
    return Ruling{Verdict::judge_error, say("upsolve cannot call the function on this input: {}",
                                            "이 입력으로는 함수를 호출할 수 없습니다: {}",
                                            text::escaped(errors.substr(errors.rfind('\n') + 1)))};
  }
  const std::optional<language::Crash> crash = language::crash_in(outcome.errors, program.source());
  return with_circumstances(crashed(record, crash, program, limits), outcome);
}

std::optional<Ruling> ruling_on_threads(const language::Program& program,
                                        const sandbox::Outcome& outcome,
                                        const sandbox::Limits& limits) {
  if (!language::has_thread_crashed(outcome.errors)) return std::nullopt;
  const std::optional<language::Crash> crash = language::crash_in(outcome.errors, program.source());
  if (!crash) return std::nullopt;
  return crashed(outcome.record, crash, program, limits);
}

Ruling ruling_on_output(const problem::Assessment& assessment) {
  const CheckResult& result = assessment.result;
  Ruling ruling{.points = assessment.points, .share = assessment.share};
  for (const Finding& warning : result.warnings) ruling.warnings.push_back(warning.cause);
  if (!result.rejection) return ruling;
  const Finding& fault = *result.rejection;
  const Place& place = fault.place;
  Message message = fault.cause;
  if (place.case_number > 0) {
    message = say("case {}: {}", "케이스 {}: {}", place.case_number, message);
  } else if (assessment.needs_line) {
    message = say("line {}: {}", "{}번째 줄: {}", place.line, message);
  }
  return {.verdict = Verdict::wrong_answer,
          .message = message,
          .place = place,
          .is_evident = assessment.is_evident,
          .is_explained = assessment.is_explained,
          .symptom = symptom_of(fault.cause)};
}

}  // namespace upsolve::judge
