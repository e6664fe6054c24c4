#include "diagnose/detectors/overread.hpp"

#include <algorithm>
#include <array>

#include "diagnose/detectors/detectors.hpp"
#include "diagnose/trial_limits.hpp"
#include "text/strings.hpp"

namespace upsolve::diagnose {
namespace {

using judge::Verdict;
using text::say;

constexpr std::size_t kLargestTriedInput = 64 << 10;
// What stops a reader of numbers, and what feeds it.
constexpr std::array<std::string_view, 2> kTails{"\n?\n", "\n3 1\n3 1 2\n"};

bool is_right(const Subject& subject, CaseSpan cases, std::string_view expected,
              std::string_view output) {
  const problem::Checker& checker = subject.checker();
  if (output.empty() || (expected.empty() && checker.traits().needs_answer)) return false;
  try {
    return checker.check(subject.program.host(), {subject.file_of(cases), expected}, output)
        .result.accepted();
  } catch (const problem::CheckerError&) {
    return false;
  }
}

// StringTokenizer throws NoSuchElementException too, but at the end of a line.
bool runtime_says_so(const judge::Trial& trial) {
  const std::optional<language::Crash>& crash = trial.ruling.crash;
  if (!crash) return false;
  return crash->name == "EOFError" || crash->name.ends_with("ReadAfterEOFException") ||
         (crash->name.ends_with("NoSuchElementException") &&
          text::contains(trial.outcome.errors, "java.util.Scanner."));
}

bool crashes_in_reading(const Subject& subject, const judge::Ruling& ruling) {
  const std::optional<int> line = ruling.crash_line();
  return line && text::contains_any(subject.program.source().line(*line),
                                    {"input(", "readline", "readLine", "ReadLine", "read_line"});
}

// Puts more text after the input. One that stops at the input's end cannot notice.
class TailTrial {
 public:
  TailTrial(const Subject& subject, const Evidence& failure, std::string_view expected)
      : subject_(subject), failure_(failure), expected_(expected) {}

  [[nodiscard]] bool shows_overread() const {
    const judge::Trial& first = failure_.trial;
    const bool goes_on = starts_right(first);
    if (first.ruling.verdict == Verdict::wrong_answer && !goes_on) return false;
    const auto shows = [&](std::string_view tail) {
      const judge::Trial longer = run(tail);
      if (longer.ruling.verdict == Verdict::accepted &&
          is_right(subject_, failure_.cases, expected_, longer.outcome.output)) {
        return true;
      }
      if (first.ruling.verdict == Verdict::wrong_answer) {
        return starts_right(longer) && differs(longer);
      }
      return crashes_in_reading(subject_, first.ruling) && differs(longer);
    };
    // The last run is a control: the difference must come from the tail, and not from chance.
    return std::ranges::any_of(kTails, shows) && fails_as_before(run(""));
  }

 private:
  [[nodiscard]] judge::Trial run(std::string_view tail) const {
    std::string input = subject_.model.input_of(failure_.cases);
    if (!tail.empty() && input.ends_with('\n')) input.pop_back();
    return judge::try_unchecked(subject_.program, sandbox::MemoryFile(input.append(tail)),
                                probing_limits(subject_));
  }

  [[nodiscard]] bool starts_right(const judge::Trial& trial) const {
    return !expected_.empty() && trial.outcome.output.starts_with(expected_);
  }

  [[nodiscard]] bool differs(const judge::Trial& other) const {
    const judge::Trial& first = failure_.trial;
    return other.outcome.output != first.outcome.output ||
           (first.ruling.crash && other.ruling.message.english != first.ruling.message.english);
  }

  [[nodiscard]] bool fails_as_before(const judge::Trial& again) const {
    return subject_.verdict() == Verdict::wrong_answer
               ? again.outcome.output == failure_.trial.outcome.output
               : again.ruling.verdict != Verdict::accepted;
  }

  const Subject& subject_;
  const Evidence& failure_;
  std::string_view expected_;
};

}  // namespace

bool has_answered(const Subject& subject, const Evidence& failure, std::string_view expected) {
  return failure.trial.ruling.verdict != Verdict::wrong_answer &&
         is_right(subject, failure.cases, expected, failure.trial.outcome.output);
}

bool add_overread(const Subject& subject, const Evidence& failure, std::string_view expected,
                  Diagnosis& diagnosis) {
  if (!runtime_says_so(failure.trial) &&
      (bytes_of(failure.cases) > kLargestTriedInput ||
       !TailTrial(subject, failure, expected).shows_overread())) {
    return false;
  }
  const bool is_all_right =
      has_answered(subject, failure, expected) ||
      (!expected.empty() && failure.trial.outcome.output.starts_with(expected));
  return diagnosis.name(
      "reads-past-end",
      is_all_right
          ? say("Every answer was right, and then the program read past the end of the input. "
                "Check when its reading stops.",
                "답은 모두 맞았지만, 그 뒤에 입력의 끝을 지나서 더 읽으려 했습니다. 읽기를 멈추는 "
                "조건을 확인하세요.")
          : say("The program read past the end of the input. Check how many values and lines it "
                "reads, against the input's format.",
                "입력의 끝을 지나서 더 읽으려 했습니다. 읽는 값과 줄의 수가 입력 형식에 맞는지 "
                "확인하세요."));
}

bool detect_overread(const Inquiry& inquiry, Diagnosis& diagnosis) {
  return add_overread(inquiry.subject, inquiry.probes->smallest, inquiry.expected, diagnosis);
}

}  // namespace upsolve::diagnose
