#include "diagnose/next_step.hpp"

#include <algorithm>
#include <cmath>

#include "diagnose/trial_limits.hpp"

namespace upsolve::diagnose {
namespace {

using text::say;

constexpr std::size_t kLargestToFollow = 2 << 10;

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
  if (!diagnosis.has_cause() && !subject.failure.trial.ruling.is_explained) {
    diagnosis.next_steps.push_back(without_cause(subject, diagnosis));
  }
  if (!diagnosis.has_run_out) return;
  diagnosis.next_steps.push_back(
      say("The time to look ran out; --diagnose-for {:g} gives it longer.",
          "원인을 찾을 시간이 모자랐습니다. 더 찾으려면 --diagnose-for {:g} 옵션을 주세요.",
          std::max(30.0, 10 * std::ceil(0.4 * budget_seconds))));
}

}  // namespace upsolve::diagnose
