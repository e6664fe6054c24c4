#include "app/stress.hpp"

#include "app/files.hpp"
#include "app/replay.hpp"
#include "checker/programs.hpp"
#include "checker/tokens.hpp"
#include "sandbox/folders.hpp"
#include "text/plain_text.hpp"

namespace upsolve::app {
namespace {

using text::say;

constexpr double kUsualSearchSeconds = 10;
constexpr double kUsualTimeLimit = 2;
constexpr double kUsualTolerance = 1e-6;
constexpr int kUsualMemoryMb = 1024;
constexpr int kUsualGeneratorSize = 100;

void require_one_supply(const StressRequest& request) {
  if (request.generator && (request.format || request.input)) {
    throw UsageError(say("--gen cannot be given with --format or --input",
                         "--gen은 --format이나 --input과 함께 쓸 수 없습니다"));
  }
  if (request.generator || request.format || request.input) return;
  throw UsageError(
      say("say where the inputs come from: --format FILE, --gen SOURCE or --input FILE",
          "입력을 만들 방법이 필요합니다: --format FILE, --gen SOURCE, --input FILE"));
}

std::shared_ptr<const problem::Checker> checker_of(const StressRequest& request) {
  if (!request.checker) {
    const double tolerance = request.tolerance.value_or(kUsualTolerance);
    return checker::by_tokens({.case_sensitive = true,
                               .absolute_tolerance = tolerance,
                               .relative_tolerance = tolerance,
                               .integers_are_exact = !request.tolerance});
  }
  const sandbox::Path source = *request.checker;
  // So that a misspelt name is the user's slip, and not the checker's failure.
  if (!sandbox::is_folder(source)) text::Source::open(source);
  if (request.tolerance) {
    throw UsageError(say("--tolerance cannot be given with --checker",
                         "--tolerance는 --checker와 함께 쓸 수 없습니다"));
  }
  return checker::by_programs({std::make_shared<const checker::Program>(
      checker::ProgramSpec{source, checker::guess_protocol(source)})});
}

// Written anew, so that the programs get a clean file however this one was saved.
std::string clean_input(const std::string& file, const problem::InputModel& model) {
  text::Source source = source_named(file);
  const std::string plain = text::plain_text(source);
  source = text::Source::from_bytes(source.name(), plain);
  return model.input_of(model.cases_of(source));
}

std::string replay_of(const StressRequest& request, const diagnose::SearchReport& report,
                      const language::Cache& cache) {
  if (!report.fault || !report.fault->diagnosis.example) return "";
  const std::string command = upsolve_command(
      text::format("stress {} --against {}{}{}{}", path_word(request.submission.source),
                   text::shell_word(request.reference), option("--checker", request.checker),
                   option("--tolerance", request.tolerance), options_of(request.submission)));
  return fed_with(command, report.fault->diagnosis.example->input, cache);
}

}  // namespace

StressTest prepare_stress_test(const StressRequest& request) {
  require_one_supply(request);
  const int memory_mb = request.submission.memory_mb.value_or(kUsualMemoryMb);
  problem::Problem problem{.limits = {.seconds = kUsualTimeLimit,
                                      .memory_mb = memory_mb,
                                      // A recursion without end is then a crash, and a quick one.
                                      .stack_bytes = memory_mb * sandbox::kMegabyte / 4},
                           .checker = checker_of(request),
                           .reference = sandbox::Path(request.reference),
                           .generator = request.generator};
  if (request.format) problem.inputs = described_in(*request.format, request.max_size);
  diagnose::SearchOptions options{
      .seed = request.seed,
      .max_size = problem.inputs ? problem.inputs->max_size()
                                 : request.max_size.value_or(kUsualGeneratorSize),
      .seconds = request.seconds || request.runs ? request.seconds : kUsualSearchSeconds,
      .runs = request.runs,
      .diagnoses = request.diagnoses,
      .diagnosis_seconds = request.diagnosis_seconds};
  if (request.input) options.input = clean_input(*request.input, problem.input_model());
  return {request, std::move(problem), std::move(options)};
}

StressResult stress_program(const StressTest& test, const sandbox::Host& host,
                            const judge::OnStep& on_step) {
  const language::Cache cache;
  judge::Judging judging(test.problem, test.request.submission, cache, host, on_step);
  StressResult result{diagnose::search(judging, test.options)};
  result.replay = replay_of(test.request, result.report, cache);
  return result;
}

}  // namespace upsolve::app
