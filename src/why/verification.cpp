#include "why/verification.hpp"

#include "diagnose/prober.hpp"
#include "diagnose/search.hpp"
#include "judge/judge.hpp"

namespace upsolve::why {
namespace {

using judge::Verdict;
using Result = Verification::Result;

// Far from those of the search and the survey.
constexpr std::uint64_t kFreshSeed = 3'000'000;
constexpr double kUsualSearchSeconds = 4;

Verification failure(Verdict verdict, std::string input) {
  if (verdict == Verdict::time_limit || verdict == Verdict::memory_limit) return {Result::too_slow};
  return {Result::failed, 0, verdict == Verdict::judge_error ? "" : std::move(input)};
}

}  // namespace

Verification verify(const judge::Judging& judging, std::string edited, double seconds) {
  const sandbox::Stopwatch clock;
  judge::Judging mended(judging, std::move(edited));
  mended.start_for_many_runs();
  std::int64_t tests = 0;
  const auto on_test = [&](const judge::TestResult& /*test*/) {
    ++tests;
    if (clock.seconds() > seconds) throw diagnose::OutOfTime{};
  };
  try {
    const judge::Judgement judgement =
        judge::run_tests(mended, {.is_followed_by_search = true, .on_test = on_test});
    if (judgement.report.verdict != Verdict::accepted) {
      return failure(judgement.report.verdict,
                     judgement.failure ? judgement.failure->input.text() : "");
    }
  } catch (const diagnose::OutOfTime&) {
    return {Result::unfinished};
  }
  const double left = seconds - clock.seconds();
  const double usual = std::clamp(left, kUsualSearchSeconds / 4, kUsualSearchSeconds);
  const diagnose::SearchReport report =
      diagnose::search(mended, {.seed = kFreshSeed,
                                .ends_after_round = true,
                                .seconds = usual,
                                .seconds_for_limits = std::max(0.0, left - usual),
                                .diagnoses = false});
  judging.host().throw_if_cancelled();
  if (const std::optional<diagnose::Fault>& fault = report.fault) {
    return failure(report.verdict, fault->diagnosis.example.value_or(diagnose::Example{}).input);
  }
  // It may have passed by luck.
  if (report.has_undefined_behaviour) return {Result::failed};
  if (std::ranges::count(report.doubts, Verdict::time_limit, &judge::Doubt::verdict) > 0) {
    return {Result::too_slow};
  }
  const bool has_no_other = !judging.input_model().maker && judging.helpers().generators().empty();
  if (report.is_cut_short || (report.compared.inputs == 0 && !has_no_other)) {
    return {Result::unfinished};
  }
  return {Result::passed, tests + report.compared.inputs};
}

}  // namespace upsolve::why
