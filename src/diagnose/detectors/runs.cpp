// What shows in how the runs end, whatever they print.
#include <algorithm>

#include "diagnose/detectors/detectors.hpp"

namespace upsolve::diagnose {

bool detect_varying_results(const Inquiry& inquiry, Diagnosis& diagnosis) {
  constexpr double kSeconds = 0.15;
  const Evidence& smallest = inquiry.probes->smallest;
  const sandbox::Record& first = smallest.trial.outcome.record;
  const bool is_wrong = inquiry.subject.verdict() == judge::Verdict::wrong_answer;
  const auto repeats = static_cast<int>(std::clamp(kSeconds / first.wall_seconds, 2.0, 10.0));
  for (int i = 0; i < repeats; ++i) {
    const sandbox::Outcome again =
        inquiry.probes->prober.run_alone(inquiry.subject.model.input_of(smallest.cases));
    const sandbox::Ending ending = again.record.ending;
    if (ending != sandbox::Ending::exited && ending != sandbox::Ending::signalled) break;
    if (is_wrong ? again.output == inquiry.got : !again.record.succeeded()) continue;
    diagnosis.is_nondeterministic = true;
    diagnosis.add_cause(text::say(
        "The program answers differently on the same input. Look for a variable that is "
        "never set, an index out of range, or a use of the time or of random numbers.",
        "같은 입력에 대한 결과가 실행할 때마다 다릅니다. 초기화하지 않은 변수, 범위를 벗어난 "
        "인덱스, 시간이나 난수를 쓰는 곳을 찾아보세요."));
    return true;
  }
  return false;
}

// The verdict has said it in words.
bool detect_deep_recursion(const Inquiry& inquiry, Diagnosis& diagnosis) {
  const judge::Ruling& ruling = inquiry.subject.failure.trial.ruling;
  const bool is_deep =
      ruling.has_filled_stack || (ruling.crash && ruling.crash->name == "RecursionError");
  if (is_deep) diagnosis.mistake = "recursion-depth";
  return is_deep;
}

}  // namespace upsolve::diagnose
