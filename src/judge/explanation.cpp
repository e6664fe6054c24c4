#include "judge/explanation.hpp"

#include <algorithm>

#include "judge/fitness.hpp"
#include "judge/stray_lines.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::judge {
namespace {

using text::say;

constexpr std::size_t kShownLines = 8;
constexpr std::size_t kShownDialogueLines = 12;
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

std::string last_lines(std::string_view whole, std::size_t count) {
  const std::size_t lines = text::lines_of(whole).size();
  return excerpt(whole, lines < count ? 1 : lines - count + 1, count);
}

// The lines under "Case #k:" in an output; empty if it has no such label.
std::string_view labelled_case(std::string_view whole, std::int64_t number) {
  const std::string lower = text::lower_case(whole);
  const std::size_t start = lower.find(text::format("case #{}:", number));
  if (start == std::string::npos) return {};
  return whole.substr(start, lower.find("case #", start + 1) - start);
}

void add(Ruling& ruling, const Message& more) {
  ruling.message = say("{}. {}", "{}. {}", ruling.message, more);
}

void show_case(std::string_view expected, Failure& failure) {
  const std::string_view got = failure.trial.outcome.output;
  const Place& place = failure.trial.ruling.place;
  const bool has_cases = place.case_number > 0;
  failure.shown.expected = excerpt(expected, place.case_number, has_cases ? 1 : kShownLines);
  failure.shown.got = excerpt(got, has_cases ? place.line : 1, has_cases ? 1 : kShownLines);
}

// Without a model of the output, its cases may have many lines each, or no labels.
void show_lines(std::string_view expected, Failure& failure) {
  std::string_view got = failure.trial.outcome.output;
  const Place& place = failure.trial.ruling.place;
  std::int64_t line = place.line;
  if (const std::string_view one = labelled_case(got, place.case_number); !one.empty()) {
    line -= std::count(got.data(), one.data(), '\n');
    got = one;
    expected = labelled_case(expected, place.case_number);
  }
  const std::size_t first = line > std::int64_t{kShownLines} ? line - 2 : 1;
  failure.shown.expected = excerpt(expected, first, kShownLines);
  failure.shown.got = excerpt(got, first, kShownLines);
}

void explain_wrong_answer(const Judging& judging, Failure& failure) {
  const problem::Test& test = *failure.test;
  const std::string& output = failure.trial.outcome.output;
  const std::string answer =
      test.answer ? test.answer() : judging.reference()->answer_to(failure.input.source());
  const bool is_placeholder =
      test.answer && verdict_on_answer(test, judging.host()) != Verdict::accepted;
  const std::string_view expected = is_placeholder ? std::string_view() : answer;
  (judging.problem().outputs ? show_case : show_lines)(expected, failure);
  if (output.empty()) {
    return add(failure.trial.ruling,
               say("Nothing was printed: the input comes on standard input, and the answers go to "
                   "standard output",
                   "아무것도 출력하지 않았습니다. 입력은 표준 입력에서 읽고, 답은 표준 출력에 써야 "
                   "합니다"));
  }
  const std::optional<std::string> line =
      debug_print_in(output, expected, *test.checker, {failure.input, answer}, judging.host());
  if (line) add(failure.trial.ruling, describe_debug_print(*line));
}

}  // namespace

std::optional<std::string> debug_print_in(std::string_view output, std::string_view expected,
                                          const problem::Checker& checker,
                                          const problem::TestData& test,
                                          const sandbox::Host& host) {
  if (expected.empty()) return std::nullopt;
  try {
    return first_stray_line(output, expected, [&](std::string_view rest) {
      return checker.check(host, test, rest).result.accepted();
    });
  } catch (const problem::CheckerError&) {
    return std::nullopt;  // On an output of our own making, which says nothing of the program's.
  }
}

Message describe_debug_print(std::string_view line) {
  return say(
      "The answers are right, but debug output such as {} is mixed in; print that to standard "
      "error",
      "답은 맞지만 {} 같은 디버그 출력이 섞여 있습니다. 디버그 출력은 표준 오류로 보내세요",
      text::quoted(line));
}

void explain(const Judging& judging, Failure& failure) {
  const language::Program& program = judging.program();
  const sandbox::Outcome& outcome = failure.trial.outcome;
  Ruling& ruling = failure.trial.ruling;
  const bool tells_first =
      program.source().syntax != language::Syntax::python && ruling.crash_line();
  const std::string errors = program.in_users_terms(outcome.errors);
  failure.shown = {
      .name = failure.test->name,
      .limits = failure.limits,
      .input_hint = failure.test->input_hint,
      .errors = tells_first ? excerpt(errors, 1, kShownLines) : last_lines(errors, kShownLines),
      .dialogue = last_lines(failure.trial.dialogue, kShownDialogueLines)};
  if (ruling.verdict == Verdict::wrong_answer && !judging.problem().is_interactive()) {
    explain_wrong_answer(judging, failure);
  }
  if (outcome.record.ending != sandbox::Ending::cpu_limit ||
      ruling.verdict != Verdict::time_limit) {
    return;
  }
  if (failure.test->is_extreme) {
    add(ruling, say("This test is the largest that the limits allow, and may be harder than the "
                    "contest's were",
                    "이 테스트는 제한이 허용하는 최대 입력이어서 실제 대회의 테스트보다 어려울 수 "
                    "있습니다"));
  }
  if (program.builder().language().id == "python") {
    add(ruling, say("PyPy is often faster: try --language pypy",
                    "PyPy가 더 빠를 때가 많습니다: --language pypy"));
  }
}

}  // namespace upsolve::judge
