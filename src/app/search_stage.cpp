#include <algorithm>

#include "app/judge_steps.hpp"
#include "judge/cautions.hpp"
#include "judge/judge.hpp"

namespace upsolve::app {
namespace {

using judge::Verdict;

constexpr const char* kSearchName = "search";
// A round ends here at the latest, however slow the programs are.
constexpr double kLongestRoundSeconds = 20;
// The user is not kept waiting for a search that cannot tell a wrong answer.
constexpr double kLongestUncheckedSeconds = 3;

void enter_failure(const diagnose::SearchReport& search, const diagnose::Fault& fault,
                   JudgeResult& result) {
  judge::Report& report = result.report;
  report.verdict = search.verdict;
  report.message = search.message;
  if (fault.party != judge::Party::program) return;
  judge::GroupResult& group = report.groups.back();
  group.tests = {
      {kSearchName, search.verdict, fault.record.value_or(sandbox::Record{}), search.message}};
  report.failure = {.name = kSearchName, .limits = group.limits, .errors = fault.errors};
  result.diagnosis = fault.diagnosis;
}

Message why_unchecked(const diagnose::SearchReport& search) {
  if (search.is_silent) return diagnose::kNothingCompared.message();
  return text::say(
      "no output could be checked, for want of an answer or a reference; --against gives one",
      "정답 파일도 기준 풀이도 없어 출력을 확인하지 못했습니다. --against로 기준 풀이를 주세요");
}

bool has_dropped_most(const diagnose::SearchReport& search) {
  constexpr std::int64_t kEnoughInputs = 50;
  std::int64_t dropped = 0;
  for (const auto& [kind, alike] : search.dropped) dropped += alike.inputs;
  return !search.fault && search.doubts.empty() &&
         search.compared.inputs < std::min(dropped, kEnoughInputs);
}

}  // namespace

bool is_searched(const problem::Problem& problem, const JudgeRequest& request) {
  const bool leaves_out_sets =
      request.samples_only || std::ranges::any_of(problem.groups, &problem::Group::is_users_input);
  const bool has_supply =
      problem.inputs || !problem.validators.empty() || !problem.generators.empty();
  if (leaves_out_sets || !has_supply) return false;
  if (problem.has_users_program()) return true;
  // A program that aims at some of the points is not meant to pass every legal input.
  const bool has_points = problem.grading && problem.grading->best_score() > 0;
  return (!problem.reference_sources().empty() || !problem.generators.empty()) && !has_points;
}

void add_search(const judge::Judging& judging, const JudgeRequest& request,
                const JudgeListener& listener, JudgeResult& result) {
  judge::Report& report = result.report;
  const bool has_real_tests = !report.rests_on_samples();
  diagnose::SearchReport search;
  // Without the reference that it was meant to have, a search could only look for crashes.
  const bool can_compare = judging.reference() != nullptr || !judging.problem().reference;
  const bool can_check =
      judging.reference() != nullptr || !judging.problem().checker_options.empty();
  const double longest = can_check ? kLongestRoundSeconds : kLongestUncheckedSeconds;
  if (can_compare) {
    search = diagnose::search(judging, {.seed = request.seed,
                                        .ends_after_round = !request.search_seconds,
                                        .seconds = request.search_seconds.value_or(longest),
                                        .diagnoses = request.diagnoses,
                                        .diagnosis_seconds = request.diagnosis_seconds});
  }
  for (const Message& warning : search.warnings) judge::warn_once(warning, report.warnings);
  if (!search.fault && search.inputs_run() == 0) {
    if (!has_real_tests || !search.dropped.empty() || judging.problem().has_users_program()) {
      report.warnings.push_back(text::say(
          "there was no search for a counterexample: {}", "반례를 찾아보지 못했습니다: {}",
          can_compare ? search.why_nothing_was_run()
                      : text::say("no reference can be used", "쓸 수 있는 기준 풀이가 없습니다")));
    }
    if (report.has_run()) return;
    report.verdict = Verdict::judge_error;
    report.message = judge::kNothingJudged.message();
    return;
  }
  const bool is_unchecked = !search.fault && (!search.checks_answers || search.is_silent);
  if (is_unchecked && !report.has_run()) {
    report.verdict = Verdict::judge_error;
    report.message = why_unchecked(search);
  }
  judge::GroupResult& group =
      report.groups.emplace_back(judge::GroupResult{.name = kSearchName,
                                                    .title = {"Search", "반례 탐색"},
                                                    .limits = judging.limits(),
                                                    .test_names = {kSearchName}});
  report.is_searched = !is_unchecked;
  report.is_exhaustive = search.is_exhaustive;
  for (const judge::Doubt& doubt : search.doubts) report.add_doubt(doubt);
  if (search.fault) {
    enter_failure(search, *search.fault, result);
  } else if (!search.doubts.empty()) {
    const judge::Doubt& first = search.doubts.front();
    group.tests = {{kSearchName, first.verdict, search.heaviest, first.fault, false, true}};
  } else if (!is_unchecked) {
    group.tests = {{kSearchName, Verdict::accepted, search.heaviest, {}}};
  }
  if (is_unchecked) {
    // It takes nothing from real tests that a search beyond them could not check its answers.
    group.unjudged = {{.name = kSearchName,
                       .reason = search.is_silent ? diagnose::kNothingCompared.message()
                                                  : text::say("its answers were not checked",
                                                              "답은 확인하지 못했습니다"),
                       .is_missed = !has_real_tests && report.has_run()}};
  } else if (has_dropped_most(search)) {
    group.unjudged = {{.name = kSearchName,
                       .reason = text::say("few of its inputs could be compared",
                                           "비교할 수 있었던 입력이 적습니다"),
                       .is_missed = !has_real_tests}};
  }
  result.search = std::move(search);
  if (listener.on_test) std::ranges::for_each(report.groups.back().tests, listener.on_test);
}

}  // namespace upsolve::app
