#include <algorithm>

#include "app/judge.hpp"
#include "app/verify.hpp"
#include "diagnose/reach.hpp"
#include "judge/cautions.hpp"
#include "text/characters.hpp"

namespace upsolve::app {
namespace {

using judge::Verdict;
using text::say;

void try_validator(judge::Validation& validation, SelfTest& self_test,
                   std::vector<Message>& notes) {
  const diagnose::Reach reach =
      diagnose::reach_of(validation.model(), [&](const std::string& input) {
        return !validation.objection_to(sandbox::MemoryFile(input));
      });
  self_test.makes_small_inputs = reach.small_inputs > 1;
  self_test.reaches_limits = reach.coverage.has_reached_limits;
  if (reach.illegal_inputs > 0) {
    notes.push_back(say("the validator's own build rejects {} of the inputs made from it",
                        "검증기로 만든 입력 중 {}개를 원래 검증기가 거부합니다",
                        reach.illegal_inputs));
  }
  if (reach.small_inputs <= 1) {
    return notes.push_back(
        say("no inputs can be made from the validator", "검증기로 입력을 만들 수 없습니다"));
  }
  if (reach.coverage.extents.empty()) {
    notes.push_back(say("the validator's limits are not known", "검증기의 제한을 알 수 없습니다"));
  }
  for (const problem::Extent& extent : reach.coverage.extents) {
    if (extent.is_at_limit()) continue;
    notes.push_back(say("{} reaches {} of {}", "{}의 값은 {}까지만 닿습니다(상한 {})", extent.name,
                        extent.largest, extent.limit));
  }
}

// Nothing if its language is not installed.
std::optional<SelfTest::Attempt> attempt(const problem::Source& source, bool is_right,
                                         const problem::Problem& problem, const sandbox::Host& host,
                                         std::vector<Message>& notes) {
  const std::string file = text::escaped(source.file.filename().string());
  judge::Submission submission{source.file, judge::installed_language_of(source)};
  submission.options = {
      .folders = source.folders, .constants = source.constants, .made_files = source.made_files};
  try {
    const judge::Report report =
        judge_program(problem, {.submission = submission, .diagnoses = false}, host).report;
    SelfTest::Attempt result{file, report.verdict};
    if (is_right ? report.verdict != Verdict::accepted : !result.is_caught()) {
      notes.push_back(say("{} gets {}{}{}", "{}의 결과는 {}{}{}", file, code_of(report.verdict),
                          report.message.english.empty() ? "" : ": ", report.message));
    }
    return result;
  } catch (const UsageError& error) {
    notes.push_back(say("{}: {}", "{}: {}", file, error.message()));
  } catch (const InputError& error) {
    notes.push_back(error.message());
  }
  return std::nullopt;
}

}  // namespace

bool SelfTest::has_gone_well() const {
  return (!second_reference || second_reference->verdict == Verdict::accepted) &&
         std::ranges::all_of(wrong_programs, &Attempt::is_caught);
}

SelfTest run_self_test(const problem::Problem& problem, const sandbox::Host& host,
                       judge::Verification& verification) {
  SelfTest self_test;
  std::vector<Message>& notes = verification.notes;
  const language::Cache cache;
  judge::Helpers helpers(judge::RunContext::without_program(problem, cache, host), std::nullopt);
  const judge::Reference* const reference = helpers.reference();
  notes.insert(notes.end(), helpers.warnings().begin(), helpers.warnings().end());
  if (reference == nullptr) {
    verification.fault = say("no reference can be used", "쓸 수 있는 기준 풀이가 없습니다");
    return self_test;
  }
  if (!problem.validators.empty()) self_test.makes_small_inputs = self_test.reaches_limits = false;
  if (judge::Validation* const validation = helpers.validation()) {
    try_validator(*validation, self_test, notes);
  }
  if (problem.groups.empty() && helpers.generators().empty() &&
      self_test.makes_small_inputs != true) {
    if (problem.validators.empty()) verification.missing.emplace_back("inputs");
    verification.fault = say("it has no tests, and no inputs can be made",
                             "테스트가 없고 입력을 만들 수도 없습니다");
    return self_test;
  }
  // Those before the one in use have been left out.
  const std::vector<problem::Source> sources = problem.reference_sources();
  const auto used = std::ranges::find(sources, sandbox::Path(reference->helper()->source().path),
                                      &problem::Source::file);
  for (auto next = used; next != sources.end() && !self_test.second_reference; ++next) {
    if (next != used) self_test.second_reference = attempt(*next, true, problem, host, notes);
  }
  for (const problem::Source& source : problem.wrong_programs) {
    if (const auto result = attempt(source, false, problem, host, notes)) {
      self_test.wrong_programs.push_back(*result);
    }
  }
  return self_test;
}

}  // namespace upsolve::app
