#include "judge/explanation.hpp"

#include <utility>

#include "judge/examples.hpp"
#include "judge/excerpts.hpp"
#include "judge/fitness.hpp"
#include "judge/stray_lines.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::judge {
namespace {

using text::say;

constexpr std::size_t kShownDialogueLines = 12;
constexpr std::size_t kLargestShownInput = 8 * sandbox::kMegabyte;
// Looking for debug output costs far more than checking, and a smaller test shows it as well.
constexpr std::size_t kLargestSiftedAnswer = 4 * sandbox::kMegabyte;

void show_case(std::string_view expected, Failure& failure) {
  const std::string_view got = failure.trial.outcome.output;
  const Place& place = failure.trial.ruling.place;
  const bool has_cases = place.case_number > 0;
  failure.shown.expected = excerpt(expected, place.case_number, has_cases ? 1 : kShownLines);
  failure.shown.got = excerpt(got, has_cases ? place.line : 1, has_cases ? 1 : kShownLines);
}

// Without a model of the output, its cases may have many lines each, or no labels.
void show_lines(std::string_view expected, Failure& failure) {
  Difference difference =
      where_they_differ(expected, failure.trial.outcome.output, failure.trial.ruling.place);
  failure.shown.expected = std::move(difference.expected);
  failure.shown.got = std::move(difference.got);
}

// On the JVM, unlike elsewhere, what is still in a buffer at the end is lost.
bool never_flushes(const language::SourceFile& source) {
  return text::contains_any(source.code, {"BufferedWriter", "bufferedWriter", "PrintWriter"}) &&
         !text::contains_any(source.code, {"flush", "close", "try (", "try(", ".use"});
}

void explain_wrong_answer(const Judging& judging, Failure& failure) {
  const problem::Test& test = *failure.test;
  const std::string& output = failure.trial.outcome.output;
  Ruling& ruling = failure.trial.ruling;
  Reference* const reference = test.answer ? nullptr : judging.reference();
  std::string answer = test.answer ? test.answer() : "";
  if (reference != nullptr) answer = reference->answer_to(failure.input.source());
  const bool is_placeholder =
      test.answer && verdict_on_answer(test, judging.host()) != Verdict::accepted;
  const std::string_view expected = is_placeholder ? std::string_view() : answer;
  (judging.problem().outputs ? show_case : show_lines)(expected, failure);
  if (text::trimmed(output).empty()) {
    ruling.is_explained = never_flushes(judging.program().source());
    return ruling.add(ruling.is_explained
                          ? say("Nothing was printed, and the program never calls flush()",
                                "아무것도 출력되지 않았고, flush()를 부르는 곳이 없습니다")
                          : say("Nothing was printed to standard output",
                                "표준 출력에 아무것도 출력하지 않았습니다"));
  }
  const std::optional<std::string> line =
      debug_print_in(output, expected, *test.checker, {failure.input, answer}, judging.host());
  if (!line || is_an_answer_elsewhere(*line, judging.problem())) return;
  ruling.add(describe_debug_print(*line));
  ruling.is_explained = true;
}

void explain_time_limit(Failure& failure) {
  Ruling& ruling = failure.trial.ruling;
  if (failure.test->is_extreme && !failure.test->outweighs_contest) {
    ruling.add(
        say("This test is the largest that the limits allow, and may be harder than the "
            "contest's were",
            "이 테스트는 제한이 허용하는 최대 입력이어서 실제 대회의 테스트보다 어려울 수 "
            "있습니다"));
  }
}

}  // namespace

std::optional<std::string> debug_print_in(std::string_view output, std::string_view expected,
                                          const problem::Checker& checker,
                                          const problem::TestData& test,
                                          const sandbox::Host& host) {
  if (expected.empty() || expected.size() > kLargestSiftedAnswer) return std::nullopt;
  try {
    return first_stray_line(output, expected, [&](std::string_view rest) {
      return checker.check(host, test, rest).result.accepted();
    });
  } catch (const problem::CheckerError&) {
    return std::nullopt;  // On an output of our own making, which says nothing of the program's.
  }
}

bool is_an_answer_elsewhere(std::string_view line, const problem::Problem& problem,
                            std::vector<std::string> outputs) {
  line = text::trimmed(line);
  if (line != "-1" && line.find_first_not_of("0123456789-. ") == std::string_view::npos) {
    return false;
  }
  for (const problem::Test* const test : small_tests_of(problem)) {
    if (test->answer) outputs.push_back(test->answer());
  }
  return std::ranges::any_of(outputs, [&](const std::string& output) {
    return std::ranges::count(text::lines_of(output), line, text::trimmed) > 0;
  });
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
  const Trial& trial = failure.trial;
  failure.shown = {.name = failure.test->name,
                   .limits = failure.limits,
                   .input_hint = failure.test->input_hint,
                   .errors = errors_of(program, trial),
                   .dialogue = last_lines(trial.dialogue, kShownDialogueLines)};
  if (failure.test->answer && failure.input.size() <= kLargestShownInput) {
    failure.shown.input = excerpt(failure.input.text());
  }
  if (trial.ruling.verdict == Verdict::wrong_answer && !judging.problem().is_interactive()) {
    explain_wrong_answer(judging, failure);
  } else if (trial.ruling.verdict == Verdict::time_limit &&
             trial.outcome.record.ending == sandbox::Ending::cpu_limit) {
    explain_time_limit(failure);
  }
}

}  // namespace upsolve::judge
