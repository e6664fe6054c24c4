#include "diagnose/next_step.hpp"

#include <algorithm>
#include <cmath>

#include "diagnose/slowness.hpp"
#include "diagnose/trial_limits.hpp"

namespace upsolve::diagnose {
namespace {

using text::say;

constexpr std::size_t kLargestToFollow = 2 << 10;

// It gains up to about ten times, and nothing on NumPy or on a loop that never ends.
bool may_pass_under_pypy(const Subject& subject, const Diagnosis& diagnosis) {
  const language::SourceFile& source = subject.program.source();
  const std::optional<Growth>& growth = diagnosis.growth;
  const bool is_hopeless =
      growth ? growth->doubling_step ||
                   growth->projected > kMostGainFromTuning * subject.failure.limits.cpu_seconds
             : diagnosis.names_cause;
  return subject.verdict() == judge::Verdict::time_limit && source.language_id == "python" &&
         !text::contains(source.code, "numpy") && !is_hopeless;
}

Message without_cause(const Subject& subject, const Diagnosis& diagnosis) {
  if (is_too_costly(subject)) {
    return say(
        "No cause was found. Work out what the program needs on the largest input that the limits "
        "allow.",
        "원인을 찾지 못했습니다. 제한이 허용하는 최대 입력에서 연산 수와 메모리를 계산해 보세요.");
  }
  if (diagnosis.example && diagnosis.example->input.size() <= kLargestToFollow) {
    return say("No cause was found. Follow the program on this input, by hand or in a debugger.",
               "원인을 찾지 못했습니다. 이 입력에서 프로그램이 하는 일을 손이나 디버거로 따라가 "
               "보세요.");
  }
  if (subject.reference == nullptr && subject.failure.test != nullptr) {
    return say(
        "No cause was found. For a small failing input, write a slow and simple solution, and give "
        "it to `upsolve stress` with --against.",
        "원인을 찾지 못했습니다. 작은 반례를 찾으려면 느려도 단순한 풀이를 짜서 `upsolve stress`의 "
        "--against에 주세요.");
  }
  return say(
      "No cause was found, and no small input that fails. Check the sizes of arrays and the ranges "
      "of types.",
      "원인도 작은 반례도 찾지 못했습니다. 배열의 크기와 자료형의 범위를 확인해 보세요.");
}

}  // namespace

void add_next_steps(const Subject& subject, double budget_seconds, Diagnosis& diagnosis) {
  if (!subject.failure.trial.ruling.is_explained) {
    diagnosis.without_cause = without_cause(subject, diagnosis);
  }
  if (may_pass_under_pypy(subject, diagnosis)) {
    diagnosis.next_steps.push_back(say("PyPy is often faster: try --language pypy.",
                                       "PyPy가 더 빠를 때가 많습니다: --language pypy"));
  }
  // A longer look would only say the same of a program that is known to be too slow.
  if (!diagnosis.has_run_out || diagnosis.growth) return;
  diagnosis.next_steps.push_back(
      say("The time to look ran out; --diagnose-for {:g} gives it longer.",
          "원인을 찾을 시간이 모자랐습니다. 더 찾으려면 --diagnose-for {:g} 옵션을 주세요.",
          std::max(30.0, 10 * std::ceil(0.4 * budget_seconds))));
}

}  // namespace upsolve::diagnose
