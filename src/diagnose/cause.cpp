#include "diagnose/cause.hpp"

namespace upsolve::diagnose {
namespace {

enum Need : unsigned {
  nothing = 0,
  wrong_answer = 1U << 0,
  // Inquiry::probes.
  more_runs = 1U << 1,
  reference = 1U << 2,
  case_count = 1U << 3,
  known_mistakes = 1U << 4,
};

struct Detector {
  bool (*detect)(const Inquiry& inquiry, Diagnosis& diagnosis);
  unsigned needs;
};

// The first that finds the cause ends the inquiry. One that would mislead the later ones is early.
constexpr auto kDetectors = std::to_array<Detector>({
    {detect_varying_results, more_runs},
    {detect_overread, more_runs},
    {detect_cases_that_pass_alone, more_runs | case_count},
    {detect_overflow, wrong_answer},
    {detect_rounding, wrong_answer},
    {detect_debug_output, wrong_answer | more_runs | reference},
    {detect_wrong_label, wrong_answer | more_runs | reference},
    {detect_known_mistake, wrong_answer | more_runs | reference | known_mistakes},
    {detect_unread_input, more_runs | reference | case_count},
    {detect_kept_state, wrong_answer | more_runs | reference},
    {detect_deep_recursion, nothing},
    {detect_exit_status, nothing},
});

unsigned needs_met_by(const Inquiry& inquiry) {
  const Subject& subject = inquiry.subject;
  unsigned met = nothing;
  if (subject.verdict() == judge::Verdict::wrong_answer) met |= wrong_answer;
  if (inquiry.probes != nullptr) met |= more_runs;
  if (subject.reference != nullptr) met |= reference;
  if (subject.model.has_case_count()) met |= case_count;
  if (!subject.problem.mistakes.empty()) met |= known_mistakes;
  return met;
}

}  // namespace

void find_cause(const Inquiry& inquiry, Diagnosis& diagnosis) {
  if (!diagnosis.mistake.empty() || diagnosis.is_nondeterministic) return;
  const unsigned met = needs_met_by(inquiry);
  for (const Detector& detector : kDetectors) {
    if ((detector.needs & ~met) == 0 && detector.detect(inquiry, diagnosis)) return;
  }
}

}  // namespace upsolve::diagnose
