#include "app/stress.hpp"

#include "app/called.hpp"
#include "app/files.hpp"
#include "app/replay.hpp"
#include "catalogue/calls.hpp"
#include "catalogue/find.hpp"
#include "catalogue/statements/stated_judging.hpp"
#include "checker/tokens.hpp"
#include "judge/cautions.hpp"
#include "language/source_text.hpp"
#include "text/plain_text.hpp"

namespace upsolve::app {
namespace {

using text::say;

constexpr double kUsualSearchSeconds = 10;
constexpr double kUsualTimeLimit = 2;
constexpr double kUsualTolerance = 1e-6;
constexpr int kUsualMemoryMb = 1024;

void require_one_supply(const StressRequest& request, bool shows_calls) {
  if (request.programs.generator && (request.format || request.input)) {
    throw UsageError(say("--gen cannot be given with --format or --input",
                         "--gen은 --format이나 --input과 함께 쓸 수 없습니다"));
  }
  if (request.like && (request.format || request.programs.generator)) {
    throw UsageError(say("--like cannot be given with --format or --gen",
                         "--like는 --format이나 --gen과 함께 쓸 수 없습니다"));
  }
  if (shows_calls) return;
  if (request.statement && !request.like && !request.input) {
    throw UsageError(
        say("--statement needs --like", "--statement 옵션은 --like와 함께 써야 합니다"));
  }
  if (request.programs.generator || request.programs.validator || request.format || request.input ||
      request.like) {
    return;
  }
  throw UsageError(
      say("say where the inputs come from: --like INPUT, --format FILE, --gen SOURCE, --validator "
          "SOURCE or --input FILE",
          "입력을 만들 방법이 필요합니다: --like INPUT, --format FILE, --gen SOURCE, --validator "
          "SOURCE, --input FILE"));
}

// Gives `problem` its inputs. Nothing had to be inferred if the other problem's are known.
std::optional<InferredFormat> take_inputs_like(const std::string& like,
                                               const StressRequest& request,
                                               problem::Problem& problem) {
  if (!names_input(like) && !request.statement) {
    problem::Problem other = catalogue::open_problem(like);
    other.warnings.clear();
    problem.inputs = other.inputs ? other.inputs : saved_format(other, request.max_size);
    problem.warnings = other.warnings;
    if (!problem.inputs && problem.validators.empty()) problem.validators = other.validators;
    if (problem.inputs || !other.validators.empty()) return std::nullopt;
  }
  InferredFormat inferred = inferred_format({{like}, request.statement});
  problem.inputs = inferred.model(request.max_size);
  problem.loose_inputs = inferred.loose_model(request.max_size);
  return inferred;
}

// Whether the two programs are functions, by the statement or else by the first one's source.
bool take_calls(const StressRequest& request, problem::Problem& problem) {
  if (request.statement &&
      catalogue::call_as_stated(catalogue::pasted_statement(*request.statement), problem,
                                request.max_size)) {
    problem.require_judgeable();
  } else {
    const std::optional<problem::Call> call = call_of(request.submission);
    if (!call || (request.like && !sandbox::is_file(*request.like))) return false;
    sandbox::Words inputs;
    if (request.like) inputs.push_back(language::read_text(*request.like).text);
    if (!catalogue::call_with(*call, inputs, problem, request.max_size)) return false;
  }
  if (request.programs.generator) {
    problem.inputs.reset();
    problem.promises = {};
  }
  return true;
}

checker::TokenRules token_rules_of(const StressRequest& request) {
  const double tolerance = request.tolerance.value_or(kUsualTolerance);
  return {
      .case_sensitive = !request.ignores_case,
      .spacing = request.needs_exact_lines ? checker::Spacing::same_lines : checker::Spacing::free,
      .absolute_tolerance = tolerance,
      .relative_tolerance = tolerance,
      .tolerated = request.tolerance ? checker::Tolerated::either_decimal
                                     : checker::Tolerated::decimal_answers};
}

Message options_for(const checker::TokenRules& wanted, const checker::TokenRules& given) {
  std::string options;
  if (wanted.case_sensitive != given.case_sensitive) options += " --ignore-case";
  if (wanted.absolute_tolerance != given.absolute_tolerance ||
      wanted.tolerated != given.tolerated) {
    options += " --tolerance " + checker::tolerance_word(wanted.absolute_tolerance.value_or(0));
  }
  if (wanted.spacing > given.spacing) options += " --exact-lines";
  if (wanted.spacing >= given.spacing) return say("use{}", "이 옵션을 쓰세요:{}", options);
  if (options.empty()) return say("leave out --exact-lines", "--exact-lines 옵션을 빼세요");
  return say("leave out --exact-lines, and use{}", "--exact-lines 대신 이 옵션을 쓰세요:{}",
             options);
}

std::string comparison_options(const StressRequest& request) {
  return text::format("{}{}{}", option("--tolerance", request.tolerance),
                      request.ignores_case ? " --ignore-case" : "",
                      request.needs_exact_lines ? " --exact-lines" : "");
}

std::shared_ptr<const problem::Checker> checker_of(const StressRequest& request) {
  if (const std::string unused = comparison_options(request);
      request.programs.checker && !unused.empty()) {
    throw UsageError(say("{} cannot be given with --checker",
                         "{} 옵션은 --checker와 함께 쓸 수 없습니다",
                         text::words_of(unused).front()));
  }
  const checker::TokenRules rules = token_rules_of(request);
  return checker::by_tokens(
      {.rules = rules,
       .remedy = [rules](const checker::TokenRules& wanted) { return options_for(wanted, rules); },
       .allows_any_case = request.ignores_case});
}

// Written anew, so that the programs get a clean file however this one was saved.
std::string clean_input(const std::string& file, const problem::InputModel& model) {
  text::Source source = source_named(file);
  const std::string plain = text::plain_text(source);
  source = text::Source::from_bytes(source.name(), plain);
  return model.input_of(model.cases_of(source));
}

std::string replay_of(const StressTest& test, const diagnose::SearchReport& report,
                      const language::Cache& cache) {
  if (!report.fault || !report.fault->diagnosis.example) return "";
  const StressRequest& request = test.request;
  const std::string command = upsolve_command(
      text::format("stress {}{}{}{}{}{}", path_word(request.submission.source),
                   option("--against", request.programs.reference), test.problem.checker_options,
                   option("--statement", request.statement), comparison_options(request),
                   options_of(request.submission)));
  return fed_with(command, report.fault->diagnosis.example->input, cache);
}

}  // namespace

StressTest prepare_stress_test(const StressRequest& request) {
  require_one_supply(request, request.statement && catalogue::shows_calls(*request.statement));
  const int memory_mb = request.submission.memory_mb.value_or(kUsualMemoryMb);
  problem::Problem problem{.limits = {.seconds = kUsualTimeLimit,
                                      .memory_mb = memory_mb,
                                      // A recursion without end is then a crash, and a quick one.
                                      .stack_bytes = memory_mb * sandbox::kMegabyte / 4},
                           .checker = checker_of(request)};
  request.programs.put_into(problem);
  const bool is_called = take_calls(request, problem);
  if (request.statement && !is_called) {
    catalogue::StatedJudging stated =
        catalogue::judging_in(catalogue::pasted_statement(*request.statement));
    if (request.tolerance) stated.absolute_tolerance = stated.relative_tolerance = {};
    if (request.submission.memory_mb) stated.memory_mb.reset();
    catalogue::judge_as_stated(stated, problem);
  }
  if (request.format) problem.inputs = described_in(*request.format, request.max_size);
  std::optional<InferredFormat> inferred;
  if (request.like && !is_called) inferred = take_inputs_like(*request.like, request, problem);
  diagnose::SearchOptions options{
      .seed = request.seed,
      .max_size = problem.inputs ? std::nullopt : request.max_size,
      .seconds = request.seconds || request.runs ? request.seconds : kUsualSearchSeconds,
      .runs = request.runs,
      .diagnoses = request.diagnoses,
      .diagnosis_seconds = request.diagnosis_seconds};
  if (request.input) {
    options.input = clean_input(*request.input,
                                problem.inputs ? *problem.inputs : problem::InputModel::unknown());
  }
  return {request, std::move(problem), std::move(options), std::move(inferred)};
}

StressResult stress_program(const StressTest& test, const sandbox::Host& host,
                            const judge::OnStep& on_step,
                            const std::function<void(const StressResult&)>& on_finding) {
  const language::Cache cache;
  judge::Judging judging(test.problem, test.request.submission, cache, host, on_step,
                         test.request.max_size);
  const std::vector<Message> cautions = judge::cautions_before_running(judging);
  judging.start_for_many_runs();
  StressResult result{.report = {}, .guessed_limits = test.problem.promises.guessed};
  if (const auto& call = test.problem.limits.call; call && call->class_name.empty()) {
    result.input_names = call->names;
  }
  diagnose::SearchReport& report = result.report;
  if (const std::optional<judge::BuildFailure> failure = judging.build()) {
    report.verdict = failure->verdict;
    report.message = failure->message;
    report.fault = {.party = failure->party, .compiler_output = failure->compiler_output};
  } else {
    report = diagnose::search(judging, test.options);
    result.inferred = test.inferred;
  }
  if (report.is_silent) {
    report.verdict = judge::Verdict::judge_error;
    report.message = diagnose::kNothingCompared.message();
    report.fault = {.party = judge::Party::reference};
  }
  if (!report.fault && report.inputs_run() == 0) {
    report.verdict = judge::Verdict::judge_error;
    report.message = report.why_nothing_was_run();
    report.fault = {.party =
                        report.dropped.size() == report.dropped.count(judge::Drop::Kind::illegal)
                            ? judge::Party::validator
                            : judge::Party::reference};
  }
  report.warnings.insert(report.warnings.begin(), cautions.begin(), cautions.end());
  judging.add_shortfall(report.warnings);
  result.replay = replay_of(test, result.report, cache);
  if (report.fault && report.fault->party == judge::Party::program && test.request.diagnoses) {
    why::explain(judging, report.verdict, test.request.why, report.fault->diagnosis, [&] {
      if (on_finding) on_finding(result);
    });
  }
  return result;
}

}  // namespace upsolve::app
