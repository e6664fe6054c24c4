#include "diagnose/failures.hpp"

#include "diagnose/blame.hpp"
#include "diagnose/subject.hpp"

namespace upsolve::diagnose {

using judge::Verdict;
using text::say;

void Failures::weigh(MadeInput input, const judge::Comparison& comparison) {
  const bool is_trusted = input.making || options_.input;
  if (comparison.program.ruling.verdict != Verdict::judge_error) {
    input.oddities = judging_.helpers().doubt_finder().oddities_of(sandbox::MemoryFile(input.text),
                                                                   comparison, is_trusted);
  }
  if (!judge::has_doubt(input.oddities)) add_near_limit(input, comparison.program);
  if (input.oddities.empty()) return convict(std::move(input), comparison);
  put_aside({std::move(input), comparison});
}

void Failures::try_aside(MadeInput input) {
  const judge::Comparison comparison = compare_on(input, judging_);
  if (!comparison.drop && comparison.program.ruling.verdict != Verdict::accepted) {
    weigh(std::move(input), comparison);
  }
}

// The limit was set for the problem's own reference and tests, on another machine.
void Failures::add_near_limit(MadeInput& input, const judge::Trial& trial) const {
  constexpr double kNearLimit = 1.5;
  if (trial.ruling.verdict != Verdict::time_limit || judging_.problem().has_users_program() ||
      !judging_.has_contests_time() || judging_.reference() == nullptr) {
    return;
  }
  sandbox::Limits longer = judging_.limits();
  longer.cpu_seconds *= kNearLimit;
  const sandbox::Record record =
      judging_.program().run(sandbox::MemoryFile(input.text), longer).record;
  if (!record.succeeded()) return;
  input.oddities = {
      {judge::Oddity::Kind::near_limit,
       say("the program ends after {:.2f} s, which is near the limit. This input is not "
           "one of the contest's, and the contest's machine may be faster",
           "{:.2f}초면 끝나서 제한과 차이가 작습니다. 실제 대회의 입력이 아니고, 대회 "
           "채점기가 더 빠를 수도 있습니다",
           record.cpu_seconds)}};
}

void Failures::put_aside(Odd failure) {
  constexpr int kTurnsToWait = 60;
  const judge::Oddity::Kind kind = failure.input.oddities.front().kind;
  if (!turns_to_wait_ && !judge::has_doubt(failure.input.oddities)) turns_to_wait_ = kTurnsToWait;
  if (has(kind) && odd_.at(kind).input.text.size() < failure.input.text.size()) return;
  odd_.insert_or_assign(kind, std::move(failure));
}

bool Failures::has_one_waited() { return turns_to_wait_ && --*turns_to_wait_ < 0; }

void Failures::convict(MadeInput input, const judge::Comparison& comparison) {
  blame(judging_, options_, std::move(input), comparison, report_);
  judge::Audit* const audit =
      judging_.reference() != nullptr ? judging_.reference()->audit() : nullptr;
  if (audit == nullptr || !report_.fault || !report_.fault->diagnosis.example) return;
  // It has the last word on an input that was too large to sanitize at each step.
  std::optional<judge::Drop> why;
  const sandbox::MemoryFile shown(report_.fault->diagnosis.example->input);
  until_cancelled([&] { why = audit->reason_to_drop_large(shown); });
  if (!why) return;
  report_.drop(*why, true);
  --report_.compared.inputs;
  report_.fault.reset();
  report_.verdict = Verdict::accepted;
  report_.message = {};
}

void Failures::settle() {
  // A doubt that is shrunk may lose what made it one. Each step would wait for a slow one's limit.
  for (const auto& [kind, failure] : std::map(odd_)) {
    if (report_.fault || !options_.diagnoses) break;
    const bool is_slow = judge::is_over_limit(failure.comparison.program.ruling.verdict);
    if (is_slow || !judge::has_doubt(failure.input.oddities)) continue;
    MadeInput smaller{.text = shrunk_doubt(judging_, failure.input, failure.comparison),
                      .is_compared = failure.input.is_compared};
    if (smaller.text != failure.input.text) try_aside(std::move(smaller));
  }
  const auto counts = [](const auto& odd) { return !judge::has_doubt(odd.second.input.oddities); };
  const auto odd = std::ranges::find_if(odd_, counts);
  if (report_.fault || odd == odd_.end()) return;
  convict(odd->second.input, odd->second.comparison);
  if (!report_.fault || !report_.fault->diagnosis.example) return;
  Diagnosis& diagnosis = report_.fault->diagnosis;
  const sandbox::MemoryFile shown(diagnosis.example->input);
  for (const auto& oddity : judging_.helpers().doubt_finder().oddities_of(shown, {})) {
    diagnosis.explanation.push_back(text::sentence(say("Note that {}", "참고: {}", oddity.reason)));
  }
}

std::vector<judge::Doubt> Failures::doubts() const {
  std::vector<judge::Doubt> doubts;
  doubts.reserve(odd_.size());
  for (const auto& [kind, failure] : odd_) {
    doubts.push_back(judge::doubt_of(failure.input.oddities.front(), failure.input.text,
                                     failure.comparison.reference.outcome.output,
                                     failure.comparison.program));
  }
  return doubts;
}

}  // namespace upsolve::diagnose
