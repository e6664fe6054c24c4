#include "judge/judge.hpp"

#include "judge/examiner.hpp"
#include "judge/grading.hpp"
#include "text/characters.hpp"

namespace upsolve::judge {
namespace {

using text::say;

void warn_of_names(const language::SourceFile& source, const std::string& java_class,
                   Report& report) {
  const std::string file = text::escaped(source.path);
  if (!source.java.package.empty()) {
    report.warnings.push_back(say(
        "{}: remove the line `package {}` for a contest's judge, which would not find the class",
        "{}: 대회 채점기에 낼 때는 `package {}` 줄을 지우세요. 그대로는 클래스를 찾지 못합니다",
        file, text::escaped(source.java.package)));
  }
  if (source.syntax == language::Syntax::java && !java_class.empty() &&
      source.java.main_class != java_class) {
    report.warnings.push_back(
        say("{}: the class is named {}, and the contest's judge ran only a class named {}",
            "{}: 클래스 이름이 {}입니다. 대회 채점기는 {} 클래스만 실행했습니다", file,
            text::escaped(source.java.main_class), java_class));
  }
}

Groups chosen_groups(const problem::Problem& problem, bool samples_only) {
  Groups groups;
  for (const problem::Group& group : problem.groups) {
    if (!samples_only || group.is_sample) groups.push_back(&group);
  }
  if (!groups.empty()) return groups;
  throw UsageError(say("{} has no samples; judge without --samples",
                       "{}에는 예제가 없습니다. --samples 없이 채점하세요",
                       text::escaped(problem.name)));
}

// Before any test has run.
Report blank_report(const Judging& judging, const Groups& groups) {
  const problem::Problem& problem = judging.problem();
  const language::SourceFile& source = judging.submitted().source();
  Report report{
      .warnings = source.warnings,
      .leaves_out_sets = groups.size() < problem.groups.size() || groups.front()->is_users_input};
  report.warnings.insert(report.warnings.end(), problem.warnings.begin(), problem.warnings.end());
  warn_of_names(source, problem.limits.java_class, report);
  for (const problem::Group* const group : groups) {
    GroupResult& result = report.groups.emplace_back(GroupResult{
        group->name, group->title, group->points, group->is_test_set(), judging.limits_of(*group)});
    for (const problem::Test& test : group->tests) result.test_names.push_back(test.name);
  }
  return report;
}

// Throws CheckerError.
std::optional<Failure> grade_tests(Examiner& examiner, const problem::Grading& grading,
                                   Report& report) {
  const auto on_score = [&](const std::string& name, double score) {
    for (GroupResult& result : report.groups) {
      if (result.name == name) result.score = score;
    }
  };
  Grade result = grade(grading, std::bind_front(&Examiner::examine, &examiner), on_score);
  report.score = result.score;
  if (result.forgiven) report.warnings.push_back(*result.forgiven);
  if (result.failure) {
    report.verdict = result.failure->trial.ruling.verdict;
    report.message = result.failure->trial.ruling.message;
    report.failure = result.failure->shown;
  } else if (!report.has_run()) {
    throw problem::CheckerError(
        say("none of the tests can be judged", "채점할 수 있는 테스트가 없습니다"));
  }
  return std::move(result.failure);
}

}  // namespace

Judgement run_tests(Judging& judging, const Options& options) {
  const problem::Problem& problem = judging.problem();
  const Groups groups = chosen_groups(problem, options.samples_only);
  const problem::Grading grading =
      problem.grading && !options.samples_only ? *problem.grading : one_after_another(groups);
  Judgement judgement{blank_report(judging, groups)};
  Report& report = judgement.report;
  report.max_score = report.leaves_out_sets ? 0 : grading.best_score();
  if (const std::optional<BuildFailure> failure = judging.build(options.on_precompile)) {
    report.verdict = failure->verdict;
    report.message = failure->message;
    report.compiler_output = failure->compiler_output;
  } else {
    try {
      Examiner examiner(judging, groups, options.on_test, report);
      judgement.failure = grade_tests(examiner, grading, report);
    } catch (const problem::CheckerError& error) {
      report.verdict = Verdict::judge_error;
      report.message = error.message();
    }
  }
  judging.add_shortfall(report.warnings);
  return judgement;
}

}  // namespace upsolve::judge
