#include "app/judge.hpp"

#include "app/called.hpp"
#include "app/files.hpp"
#include "app/judge_steps.hpp"
#include "app/own_parts.hpp"
#include "app/replay.hpp"
#include "catalogue/calls.hpp"
#include "catalogue/find.hpp"
#include "diagnose/diagnose.hpp"
#include "judge/judge.hpp"
#include "language/source_text.hpp"
#include "text/characters.hpp"

namespace upsolve::app {
namespace {

std::string word_for(const problem::Problem& problem) {
  return text::escaped(path_word(problem.argument));
}

std::string replay_of(const diagnose::Example& example, const judge::Judging& judging,
                      const judge::Submission& submission, const language::Cache& cache,
                      bool has_users_answer) {
  const problem::Problem& problem = judging.problem();
  const sandbox::Path reference = problem.users_reference();
  const std::string command = upsolve_command(
      text::format("judge {} {}{}{}{}", path_word(problem.argument), path_word(submission.source),
                   reference.empty() ? "" : " --against " + path_word(reference),
                   problem.checker_options, options_of(submission)));
  if ((judging.reference() != nullptr && !has_users_answer) ||
      (example.expected.empty() && problem.checker->traits().is_program)) {
    return fed_with(command, example.input, cache);
  }
  // Then an input of ours must bring its answer.
  return example.expected.empty() ? ""
                                  : with_saved(command, example.input, example.expected, cache);
}

// The user wants a comparison, and has given nothing to make inputs with.
bool has_only_reference(const problem::Problem& problem) {
  return problem.has_users_program() && !problem.inputs && problem.validators.empty() &&
         problem.generators.empty();
}

std::optional<Message> lack_of_reference(const problem::Problem& problem, bool is_searched) {
  if (problem.reference || !problem.checker_options.empty()) return std::nullopt;
  return text::say(
      "{0} has no reference, so an answer cannot be checked unless a test has it{2}. Name a right "
      "program, however slow, with --against, or once and for all: "
      "{1}",
      "{0}에는 기준 풀이가 없어, 정답이 있는 테스트 말고는 답을 확인할 수 없습니다{2}. 느려도 맞는 "
      "풀이를 --against로 주거나 이렇게 기억시키세요: {1}",
      text::escaped(problem.name),
      upsolve_command(text::format("problem set {} --against FILE", word_for(problem))),
      is_searched ? text::say("; the search looks only for crashes", ". 런타임 에러만 찾습니다")
                  : Message{});
}

// A program is never its own reference, however it has been spaced.
void drop_copies_of(const std::string& source, problem::Problem& problem) {
  const auto is_copy = [&](const problem::Source& other) {
    return other.is_merely_accepted && sandbox::is_file(source) && sandbox::is_file(other.file) &&
           text::words_of(language::read_text(other.file).text) ==
               text::words_of(language::read_text(source).text);
  };
  std::vector<problem::Source> references = problem.reference_sources();
  std::erase_if(problem.solved_programs, is_copy);
  const auto copy = std::ranges::find_if(references, is_copy);
  if (copy == references.end()) return;
  // The site accepted both, so one other program cannot outvote it.
  if (references.size() == 2) problem.solved_programs.push_back(*copy);
  std::erase_if(references, is_copy);
  problem.set_references(std::move(references));
}

void warn_of_accepted_reference(const judge::Judging& judging, JudgeResult& result) {
  if (!result.search || result.report.verdict != judge::Verdict::wrong_answer ||
      judging.reference() == nullptr) {
    return;
  }
  const judge::Helper* const reference = judging.reference()->helper();
  if (reference == nullptr || !reference->origin().is_merely_accepted ||
      !judging.problem().other_references.empty()) {
    return;
  }
  result.report.warnings.push_back(text::say(
      "the expected answer is from one accepted program, {}; those are now and then wrong too, so "
      "hold it against the statement",
      "기대값은 맞은 풀이 하나({})의 출력입니다. 맞은 풀이도 가끔 틀리니 지문과 비교해 보세요",
      text::escaped(reference->source().path)));
}

// The user's test says that the validator or the reference is wrong, so neither can explain it.
bool overrules_programs(const judge::Judging& judging, const judge::Failure& failure) {
  const problem::Test* const test = failure.test;
  const auto is_failed = [&](const problem::Test& own) { return &own == test; };
  if (std::ranges::none_of(judging.problem().own_tests.tests, is_failed) || !test->answer) {
    return false;
  }
  judge::Validation* const validation = judging.helpers().validation();
  if (validation != nullptr && validation->objection_to(failure.input)) return true;
  if (judging.reference() == nullptr) return false;
  const std::string right = judging.reference()->answer_to(failure.input.source());
  try {
    return !test->checker->check(judging.host(), {failure.input, test->answer()}, right)
                .result.accepted();
  } catch (const problem::CheckerError&) {
    return true;
  }
}

// Where nothing else can cut the failing test, its format is inferred, and left in `inferred`.
diagnose::Diagnosis diagnosis_of(const judge::Judging& judging, const judge::Failure& failure,
                                 const JudgeRequest& request,
                                 std::optional<InferredFormat>& inferred) {
  const diagnose::Subject subject = diagnose::Subject::of(judging, failure);
  if (overrules_programs(judging, failure)) {
    return diagnose::diagnose({subject.problem, problem::InputModel::unknown(), subject.program,
                               failure, subject.on_step},
                              request.diagnosis_seconds);
  }
  const problem::Test* const test = failure.test;
  // Without a reference, a wrong answer can be cut only between cases.
  const bool lacks_cases = subject.verdict() == judge::Verdict::wrong_answer &&
                           subject.reference == nullptr && !subject.model.has_case_count() &&
                           !subject.problem.inputs;
  std::shared_ptr<const problem::InputModel> model;
  if ((!subject.model.can_shrink() || lacks_cases) && test != nullptr && test->write_input &&
      !test->maker && !test->is_shrunk) {
    inferred = format_of_tests(subject.problem, test);
    if (inferred) model = inferred->model();
  }
  if (!model) return diagnose::diagnose(subject, request.diagnosis_seconds);
  // A package's own reference is not asked about inputs that the package may forbid.
  const bool keeps_reference = subject.problem.has_users_program() || !test->answer;
  return diagnose::diagnose({subject.problem, *model, subject.program, failure, subject.on_step,
                             keeps_reference ? subject.reference : nullptr},
                            request.diagnosis_seconds);
}

void add_replays(const judge::Judging& judging, const judge::Judgement& judgement,
                 const JudgeRequest& request, const language::Cache& cache, JudgeResult& result) {
  const std::optional<diagnose::Example>& example = result.diagnosis.example;
  // One of the user's own tests has no file to point at.
  const bool is_own = result.report.failure &&
                      std::ranges::count(judging.problem().own_tests.tests,
                                         result.report.failure->name, &problem::Test::name) > 0;
  if (example && (!example->is_whole_test || is_own)) {
    // It may overrule the validator or the reference.
    const bool has_users_answer =
        example->is_whole_test && judgement.failure && judgement.failure->test->answer != nullptr;
    result.replay = replay_of(*example, judging, request.submission, cache, has_users_answer);
  }
  for (judge::Doubt& doubt : result.report.doubts) {
    if (!doubt.test.empty()) continue;
    doubt.replay = replay_of(
        {.input = doubt.input, .expected = doubt.expected, .got = doubt.got, .fault = doubt.fault},
        judging, request.submission, cache, false);
  }
}

}  // namespace

problem::Problem problem_to_judge(const ProblemRequest& request) {
  problem::Problem problem = catalogue::open_problem(request.problem);
  put_parts_into(problem, recall_parts(problem), request.programs);
  problem.require_judgeable();
  const bool has_solver = problem.reference && problem.reference_sources().empty();
  if (!request.programs.is_empty() && (has_solver || problem.is_interactive())) {
    throw UsageError(
        text::say("--against, --checker, --validator and --gen are not for a built-in or an "
                  "interactive problem",
                  "--against, --checker, --validator, --gen은 내장 문제나 인터랙티브 문제에는 쓸 "
                  "수 없습니다"));
  }
  request.programs.put_into(problem);
  if (request.submission && problem.location && !problem.limits.call && !request.format) {
    if (const auto call = call_of(*request.submission)) catalogue::call_with(*call, {}, problem);
  }
  if (request.input) {
    text::Source input = source_named(*request.input);
    const bool needs_answer = problem.checker_options.empty();
    problem.groups = {needs_answer ? group_with(input, problem) : problem.group_for(input)};
    problem.grading.reset();
  }
  if (!request.format) {
    if (!problem.inputs && !problem.is_interactive()) problem.inputs = saved_format(problem);
    return problem;
  }
  if (problem.inputs || problem.is_interactive()) {
    throw UsageError(text::say(
        "--format is for a folder whose tests are files; a built-in problem's format is known",
        "--format은 테스트가 파일로 있는 폴더에만 씁니다. 내장 문제에는 필요 없습니다"));
  }
  problem.inputs = described_in(*request.format);
  return problem;
}

JudgeResult judge_program(const problem::Problem& stated, const JudgeRequest& request,
                          const sandbox::Host& host, const JudgeListener& listener) {
  problem::Problem problem = with_time_limit(stated, request, host, listener.on_step);
  drop_copies_of(request.submission.source, problem);
  std::optional<InferredFormat> inferred;
  if (has_only_reference(problem)) inferred = format_of_tests(problem);
  if (inferred) {
    problem.inputs = inferred->model();
    problem.loose_inputs = inferred->loose_model();
  }
  const language::Cache cache;
  judge::Judging judging(problem, request.submission, cache, host, listener.on_step);
  const bool is_search_due = is_searched(problem, request);
  if (is_search_due) judging.start_for_many_runs();
  const bool needs_reference = is_search_due || (problem.limits.call && !request.samples_only);
  const std::optional<Message> lack =
      needs_reference ? lack_of_reference(problem, is_search_due) : std::nullopt;
  if (lack && listener.on_warning) listener.on_warning(*lack);
  judge::Judgement judgement = judge::run_tests(
      judging, {request.samples_only, request.runs_all, is_search_due, listener.on_test});
  JudgeResult result{problem.name, problem.title, judging.submitted().builder().language().id,
                     judge::SourceText::of(judging.submitted().source()),
                     std::move(judgement.report)};
  if (problem.limits.call && problem.limits.call->class_name.empty()) {
    result.input_names = problem.limits.call->names;
  }
  result.guessed_limits = problem.promises.guessed;
  if (lack) result.report.warnings.insert(result.report.warnings.begin(), *lack);
  if (is_search_due && result.report.verdict == judge::Verdict::accepted) {
    add_search(judging, request, listener, result);
  }
  judging.add_shortfall(result.report.warnings);
  warn_of_accepted_reference(judging, result);
  if (listener.on_verdict) listener.on_verdict(result);
  if (judgement.failure && request.diagnoses) {
    result.diagnosis = diagnosis_of(judging, *judgement.failure, request, inferred);
  }
  if (request.diagnoses && result.report.failure) {
    why::explain(judging, result.report.verdict, request.why, result.diagnosis, [&] {
      if (listener.on_finding) listener.on_finding(result);
    });
  }
  const std::optional<diagnose::Example>& example = result.diagnosis.example;
  if (result.search || (example && example->legal_by == problem::LegalBy::inferred)) {
    result.inferred = std::move(inferred);
  }
  result.problem_word = word_for(problem);
  add_replays(judging, judgement, request, cache, result);
  return result;
}

}  // namespace upsolve::app
