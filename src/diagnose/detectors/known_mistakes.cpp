// A problem's own usual mistakes. One is named only if it predicts the program's output on every
// input that is tried, several of which it gets wrong.
#include <algorithm>
#include <functional>

#include "diagnose/detectors/detectors.hpp"

namespace upsolve::diagnose {
namespace {

// Whether a program with this mistake could print `output` for these cases.
bool predicts(const problem::Problem& problem, const problem::Mistake& mistake, CaseSpan cases,
              std::string_view output) {
  if (!problem.outputs) return false;
  std::string predicted;
  for (int number = 0; const std::string& one_case : cases) {
    predicted += problem.outputs->labelled(++number, mistake.solve(one_case));
  }
  return problem.outputs->gist(cases.front(), predicted) ==
         problem.outputs->gist(cases.front(), output);
}

// Up to `most` cases that `wanted` picks, and fewer if they are large.
template <class Wanted>
int add_probes(const Cases& pool, int most, const Wanted& wanted, Cases& chosen) {
  int count = 0;
  for (std::size_t bytes = 0; const std::string& one_case : pool) {
    if (count == most || (count >= kFewestAgreements && bytes > 8 << 10)) break;
    if (!wanted(one_case)) continue;
    ++count;
    bytes += one_case.size();
    if (std::ranges::count(chosen, one_case) == 0) chosen.push_back(one_case);
  }
  return count;
}

// A mistake that does not account for the case that failed first is at best one of two.
void add_first_failure(const Subject& subject, Cases& chosen) {
  constexpr std::size_t kLargestCase = 8 << 10;
  if (subject.failure.input.size() > sandbox::kMegabyte) return;
  const Cases cases = subject.failing_cases();
  const std::size_t named = cases.size() == 1 ? 1 : named_case(subject.failure.trial, cases.size());
  if (named > 0 && cases[named - 1].size() <= kLargestCase) chosen.push_back(cases[named - 1]);
}

}  // namespace

bool detect_known_mistake(const Inquiry& inquiry, Diagnosis& diagnosis) {
  const Subject& subject = inquiry.subject;
  Probes& probes = *inquiry.probes;
  Prober& prober = probes.prober;
  const int most = prober.is_batching() ? 30 : 5;
  std::vector<problem::Mistake> suspects = subject.problem.mistakes;
  Cases chosen;
  std::erase_if(suspects, [&](const problem::Mistake& suspect) {
    if (!predicts(subject.problem, suspect, probes.smallest.cases, inquiry.got)) return true;
    const auto is_harmless = [&](const std::string& one_case) {
      return predicts(subject.problem, suspect, {&one_case, 1}, subject.expected({&one_case, 1}));
    };
    const int failures = add_probes(probes.pool(), most, std::not_fn(is_harmless), chosen);
    if (failures < kFewestAgreements) return true;
    add_probes(probes.pool(), most / 2 + 1, is_harmless, chosen);
    return false;
  });
  if (suspects.empty()) return false;
  add_first_failure(subject, chosen);
  for (CaseSpan rest = chosen; !rest.empty() && !suspects.empty();) {
    std::size_t count = 1;
    while (count < rest.size() && prober.has_room(rest.first(count), rest[count])) ++count;
    const std::string output = prober.run(rest.first(count)).outcome.output;
    std::erase_if(suspects, [&](const problem::Mistake& suspect) {
      return !predicts(subject.problem, suspect, rest.first(count), output);
    });
    rest = rest.subspan(count);
  }
  const auto is_another = [&](const problem::Mistake& one) { return one.id != suspects[0].id; };
  return !suspects.empty() && std::ranges::none_of(suspects, is_another) &&
         diagnosis.name(suspects[0].id, suspects[0].explanation);
}

}  // namespace upsolve::diagnose
