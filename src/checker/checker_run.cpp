// Reads a checker's verdict out of how it ended and what it wrote, and tells a verdict from a
// failure of the checker itself.
#include <algorithm>

#include "checker/protocol.hpp"
#include "language/crash.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::checker {
namespace {

using problem::Assessment;
using sandbox::Ending;
using text::say;

constexpr std::size_t kLongestFeedback = 64 << 10;
constexpr std::size_t kLongestReason = 400;
constexpr int kAccepted = 42;
constexpr int kRejected = 43;

std::optional<std::string> feedback_in(const CheckerRun& run, const char* name) {
  const Path file = run.feedback / name;
  std::error_code ignored;
  // A link would be followed outside the sandbox.
  if (!is_regular_file(symlink_status(file, ignored))) return std::nullopt;
  return sandbox::read_file(file, kLongestFeedback);
}

// A long one loses its middle, since the reason often follows a whole case's data.
std::string one_line(std::string_view words) {
  const std::string line = text::joined(text::words_of(words), " ");
  if (line.size() <= kLongestReason) return text::escaped(line);
  const std::size_t tail = std::min(line.size(), line.find(' ', line.size() - kLongestReason / 2));
  return text::escaped(text::shortened(line, kLongestReason / 2) + line.substr(tail));
}

// Python gives the exception last, and the other runtimes first.
std::string_view gist_of(std::string_view errors) {
  errors = text::trimmed(errors);
  const bool is_pythons = text::contains(errors, "Traceback (most recent");
  return is_pythons ? errors.substr(errors.rfind('\n') + 1) : errors;
}

Message role_of(const CheckerRun& run) {
  return run.spec.is_interactor ? say("the interactor", "인터랙터") : say("the checker", "체커");
}

[[noreturn]] void fail(const CheckerRun& run, const Message& how, std::string_view words = {}) {
  const Message message = say("{} {} failed, which is not your program's fault: {}",
                              "{} {}의 오류이며, 제출한 프로그램의 잘못이 아닙니다: {}",
                              role_of(run), text::escaped(run.spec.source.string()), how);
  const std::string gist = one_line(gist_of(words));
  throw problem::CheckerError(
      run.spec.with_guess(gist.empty() ? message : say("{}: {}", "{}: {}", message, gist)));
}

[[noreturn]] void fail_by_ending(const CheckerRun& run) {
  const sandbox::Record& record = run.outcome.record;
  Message how = say("it went past its limit on output or files", "출력이나 파일 제한 초과");
  if (record.ending == Ending::exited) how = say("exit status {}", "종료 코드 {}", record.code);
  if (record.ending == Ending::signalled) how = sandbox::describe_signal(record.code);
  if (record.ending == Ending::not_started) how = say("it did not start", "시작하지 못함");
  if (record.ending == Ending::memory_limit) how = say("it ran out of memory", "메모리 초과");
  if (record.ending == Ending::cpu_limit || record.ending == Ending::wall_limit ||
      record.ending == Ending::idle_limit) {
    how = say("it ran out of time, or hung", "시간 초과 또는 멈춤");
  }
  fail(run, how, run.outcome.errors);
}

// Words such as `Case #3: wrong count` also tell which case it is.
Assessment rejection(const CheckerRun& run, std::string_view words) {
  words = text::trimmed(words);
  const std::string lower = text::lower_case(words);
  const int case_number = text::leading_number(text::after(lower, "case #")).value_or(0);
  // Of a message about the labels, the number may be any of those in it.
  const bool is_of_case = case_number > 0 && !text::contains(lower, "\"case #");
  for (const char* verb : {"", " fails", " failed"}) {
    if (!lower.starts_with(text::format("case #{}{}:", case_number, verb))) continue;
    words = text::trimmed(text::after(words, ":"));
  }
  const Message cause =
      words.empty()
          ? say("{} rejects the output", "{}가 출력을 오답으로 판정했습니다", role_of(run))
          : say("{} says: {}", "{}의 판정: {}", role_of(run), one_line(words));
  const Place place{.source = "output", .case_number = is_of_case ? case_number : 0};
  return {{Finding{place, cause}}};
}

std::optional<double> score_in(const CheckerRun& run, const char* name) {
  const std::optional<std::string> words = feedback_in(run, name);
  if (!words) return std::nullopt;
  if (const auto score = text::number_in(text::trimmed(*words))) return static_cast<double>(*score);
  fail(run, say("{} is not a number", "{}의 내용이 수가 아님", name), *words);
}

// How Google's checkers say that the fault is theirs, or their answer file's. They exit as they do
// for a wrong answer, or even for a right one. One is `JUDGE_ERROR! Our output is invalid`.
bool admits_fault(std::string_view words) {
  return text::contains_any(
      text::lower_case(words),
      {"judge_error", "internal_error", "internal error", "our output is ", "generator output",
       "i/o generator", "io generator", "expected output is badly"});
}

bool shows_crash(std::string_view errors) {
  return language::has_thread_crashed(errors) ||
         text::contains_any(errors, {"Traceback (most recent call last)",
                                     "Error: Could not find or load", "Error: Main method not"});
}

// The text of `status_message: '...'`.
std::string message_in(std::string_view status) {
  std::string_view message = text::trimmed(text::after(status, "status_message:"));
  if (message.size() >= 2 && text::contains("'\"", message.substr(0, 1))) {
    message = message.substr(1, message.size() - 2);
  }
  return text::replaced(text::replaced(message, "\\'", "'"), "\\\"", "\"");
}

// Status 42 or 43, with judgemessage.txt, score.txt and the like.
Assessment read_kattis_verdict(const CheckerRun& run) {
  const sandbox::Record& record = run.outcome.record;
  if (record.ending != Ending::exited || (record.code != kAccepted && record.code != kRejected)) {
    if (!record.succeeded()) fail_by_ending(run);
    fail(run, say("exit status 0, where the format has 42 or 43",
                  "종료 코드 0 (이 형식에서는 42나 43이어야 함)"));
  }
  if (record.code == kRejected) {
    const bool has_score =
        feedback_in(run, "score.txt") || feedback_in(run, "score_multiplier.txt");
    if (has_score && run.spec.gives_scores && run.spec.protocol == Protocol::kattis_2025) {
      fail(run, say("it scores an output that it rejects", "오답으로 판정한 출력에 점수를 줌"));
    }
    const std::string words = feedback_in(run, "teammessage.txt").value_or("") + ' ' +
                              feedback_in(run, "judgemessage.txt").value_or("");
    return rejection(run, text::trimmed(words).empty() ? run.outcome.errors : words);
  }
  if (!run.spec.gives_scores) return {};
  Assessment scored{.points = score_in(run, "score.txt"),
                    .share = score_in(run, "score_multiplier.txt")};
  if (scored.share && (scored.points || *scored.share < 0 || *scored.share > 1)) {
    fail(run, say("score_multiplier.txt must be from 0 to 1, and come without score.txt",
                  "score_multiplier.txt는 0~1이어야 하고 score.txt와 함께 쓸 수 없음"));
  }
  return scored;
}

// What follows `start` in the last line that has it first, to the end of the text. testlib begins
// its verdict so, after whatever else the checker has printed.
std::optional<std::string_view> verdict_after(std::string_view errors, std::string_view start) {
  const std::size_t later = errors.rfind(text::format("\n{}", start));
  if (later != std::string_view::npos) return errors.substr(later + 1 + start.size());
  if (errors.starts_with(start)) return errors.substr(start.size());
  return std::nullopt;
}

// The reason is on standard error, or else on standard output.
Assessment rejection_by_status(const CheckerRun& run) {
  const sandbox::Outcome& outcome = run.outcome;
  const bool is_silent = outcome.errors.empty() && !run.spec.is_interactor;
  const std::string_view words = is_silent ? outcome.output : outcome.errors;
  if (text::trimmed(words).empty() && outcome.record.code > 1) {
    return {{Finding{{.source = "output"},
                     say("{} rejects the output, with exit status {}",
                         "{}가 출력을 오답으로 판정했습니다(종료 코드 {})", role_of(run),
                         outcome.record.code)}}};
  }
  return rejection(run, words);
}

Assessment read_testlib_verdict(const CheckerRun& run) {
  enum Status {
    kOk = 0,
    kWrong = 1,
    kMisformatted = 2,
    kFailed = 3,
    kExtraOutput = 4,
    kPoints = 7,
    kEndsTooSoon = 8
  };
  const sandbox::Outcome& outcome = run.outcome;
  const int status = outcome.record.code;
  if (outcome.record.ending != Ending::exited || shows_crash(outcome.errors)) fail_by_ending(run);
  // The number in its parentheses is the status, even if that is 0.
  if (verdict_after(outcome.errors, text::format("partially correct ({})", status))) {
    return rejection(run, outcome.errors);
  }
  switch (status) {
    case kOk:
      return {};
    case kWrong:
    case kMisformatted:
    case kExtraOutput:
    case kEndsTooSoon:
      return rejection_by_status(run);
    case kFailed:
      fail(run,
           say("exit status 3, by which it blames itself or the answer",
               "종료 코드 3(체커나 정답에 문제가 있다는 뜻)"),
           outcome.errors);
    case kPoints: {
      const std::string_view rest = verdict_after(outcome.errors, "points ").value_or("");
      if (const auto points = text::number_in(text::first_word(rest))) {
        return {.points = static_cast<double>(*points)};
      }
      fail_by_ending(run);
    }
    default:
      fail_by_ending(run);
  }
}

// Status 0 or 1; or else status 0, and the status file.
Assessment read_googles_verdict(const CheckerRun& run) {
  const sandbox::Record& record = run.outcome.record;
  if (record.ending != Ending::exited || record.code > 1 || shows_crash(run.outcome.errors)) {
    fail_by_ending(run);
  }
  const std::string status = feedback_in(run, kStatusFile).value_or("");
  for (const std::string& words : {status, run.outcome.errors}) {
    if (admits_fault(words)) fail(run, say("it reports", "보고 내용"), words);
  }
  if (!run.writes_status) return record.succeeded() ? Assessment{} : rejection_by_status(run);
  const std::string_view verdict =
      text::trimmed(text::before(text::after(status, "status:"), "\n"));
  if (verdict == "INVALID") return rejection(run, message_in(status));
  if (!record.succeeded()) fail_by_ending(run);
  if (verdict == "VALID") return {};
  fail(run, say("its status is neither VALID nor INVALID", "status가 VALID도 INVALID도 아님"),
       status);
}

}  // namespace

Assessment read_verdict(const CheckerRun& run) {
  if (run.spec.is_kattis()) return read_kattis_verdict(run);
  return run.spec.protocol == Protocol::google ? read_googles_verdict(run)
                                               : read_testlib_verdict(run);
}

}  // namespace upsolve::checker
