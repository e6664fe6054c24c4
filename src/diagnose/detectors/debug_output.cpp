// A line such as "here" or "i = 3" among answers that are right.
#include <algorithm>

#include "diagnose/detectors/detectors.hpp"
#include "judge/explanation.hpp"

namespace upsolve::diagnose {

bool detect_debug_output(const Inquiry& inquiry, Diagnosis& diagnosis) {
  constexpr std::size_t kMostFromPool = 8;
  const Subject& subject = inquiry.subject;
  Probes& probes = *inquiry.probes;
  const auto stray_line = [&](CaseSpan cases, std::string_view got, const std::string& expected) {
    return judge::debug_print_in(got, expected, subject.checker(),
                                 {subject.file_of(cases), expected}, subject.program.host());
  };
  const std::optional<std::string> line =
      stray_line(probes.smallest.cases, inquiry.got, inquiry.expected);
  if (!line) return false;
  Cases chosen = probes.prober.witnesses();
  chosen.resize(std::min<std::size_t>(chosen.size(), kFewestAgreements));
  const Cases& pool = probes.pool();
  for (const std::string& one_case : std::span(pool).first(std::min(pool.size(), kMostFromPool))) {
    if (std::ranges::count(chosen, one_case) == 0) chosen.push_back(one_case);
  }
  std::vector<std::string> answers;
  for (const std::string& one_case : chosen) answers.push_back(subject.expected({&one_case, 1}));
  if (judge::is_an_answer_elsewhere(*line, subject.problem, answers)) return false;
  int agreements = 0;
  for (std::size_t i = 0; i < chosen.size() && agreements <= kFewestAgreements; ++i) {
    const judge::Trial trial = probes.prober.run({&chosen[i], 1});
    if (trial.ruling.verdict == judge::Verdict::accepted) continue;
    if (!stray_line({&chosen[i], 1}, trial.outcome.output, answers[i])) return false;
    ++agreements;
  }
  return agreements >= kFewestAgreements &&
         diagnosis.name("debug-output", text::sentence(judge::describe_debug_print(*line)));
}

}  // namespace upsolve::diagnose
