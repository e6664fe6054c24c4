#include "cli/stress.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "app/replay.hpp"
#include "app/views/stress_report.hpp"
#include "catalogue/find.hpp"
#include "checker/tokens.hpp"
#include "cli/console.hpp"
#include "cli/judge.hpp"
#include "cli/terminal.hpp"
#include "input/description/model.hpp"
#include "sandbox/interrupt.hpp"
#include "text/strings.hpp"

namespace upsolve::cli {
namespace {

using text::say;

constexpr double kUsualSearchSeconds = 10;
constexpr double kUsualTimeLimit = 2;
constexpr int kUsualMemoryMb = 1024;
constexpr int kUsualGeneratorSize = 100;

std::shared_ptr<const problem::InputModel> read_format(const Arguments& arguments) {
  if (!arguments.has("--format")) return nullptr;
  const std::string file = arguments.text("--format");
  return std::make_shared<const description::Model>(
      file, language::read_text(file).text,
      arguments.number("--size", 1).value_or(description::Model::kUsualSize));
}

void require_one_supply(const Arguments& arguments) {
  if (arguments.has("--gen") && (arguments.has("--format") || arguments.has("--input"))) {
    throw UsageError(say("--gen cannot be given with --format or --input",
                         "--gen은 --format이나 --input과 함께 쓸 수 없습니다"));
  }
  if (arguments.has("--gen") || arguments.has("--format") || arguments.has("--input")) return;
  throw UsageError(
      say("say where the inputs come from: --format FILE, --gen SOURCE or --input FILE",
          "입력을 만들 방법이 필요합니다: --format FILE, --gen SOURCE, --input FILE"));
}

stress::Rules rules_of(const Arguments& arguments) {
  stress::Rules rules{arguments.text("--checker")};
  std::error_code ignored;
  // So that a misspelt name is the user's slip, and not the checker's failure.
  if (arguments.has("--checker") && !is_directory(sandbox::Path(rules.checker), ignored)) {
    text::Source::open(rules.checker);
  }
  if (!arguments.has("--tolerance")) return rules;
  if (arguments.has("--checker")) {
    throw UsageError(say("--tolerance cannot be given with --checker",
                         "--tolerance는 --checker와 함께 쓸 수 없습니다"));
  }
  const long double tolerance = catalogue::number_in(arguments.text("--tolerance")).value_or(-1);
  if (tolerance < 0 || tolerance > 1) {
    throw UsageError(say("--tolerance takes a number from 0 to 1, not {}",
                         "--tolerance에는 0~1의 수가 와야 합니다. 실제: {}",
                         text::quoted(arguments.text("--tolerance"))));
  }
  rules.tolerance = static_cast<double>(tolerance);
  return rules;
}

sandbox::Limits limits_of(const Arguments& arguments) {
  const std::int64_t memory =
      arguments.number("--memory-limit", 1).value_or(kUsualMemoryMb) * sandbox::kMegabyte;
  // A recursion without end is then a crash, and a quick one.
  return {.cpu_seconds = arguments.seconds("--time-limit").value_or(kUsualTimeLimit),
          .memory_bytes = memory,
          .stack_bytes = memory / 4};
}

// Written anew, so that the programs get a clean file however this one was saved.
std::optional<std::string> given_input(const Arguments& arguments,
                                       const problem::InputModel* format) {
  if (!arguments.has("--input")) return std::nullopt;
  text::Source source = source_named(arguments.text("--input"));
  std::string input = text::replaced(builtin::text_of(source), "\r\n", "\n");
  if (input.starts_with(text::kByteOrderMark)) input.erase(0, text::kByteOrderMark.size());
  if (format == nullptr) return input;
  text::Source clean = text::Source::from_bytes(source.name(), input);
  return format->input_of(format->cases_of(clean));
}

std::string replay_of(const Arguments& arguments, const stress::Report& report,
                      const language::Cache& cache) {
  if (!report.fault || !report.fault->diagnosis.example) return "";
  const std::string command =
      text::format("{} stress {}{}", own_name(), source_word(arguments),
                   repeated_options(arguments, {"--against", "--checker", "--tolerance",
                                                "--language", "--time-limit", "--memory-limit"}));
  return fed_with(command, report.fault->diagnosis.example->input, cache);
}

}  // namespace

std::shared_ptr<const problem::InputModel> format_of(const Arguments& arguments,
                                                     const problem::Task& task) {
  if (arguments.has("--format") && (task.problem != nullptr || task.is_interactive)) {
    throw UsageError(
        say("--format is for a folder whose tests are files; a built-in problem's format is known",
            "--format은 테스트가 파일로 있는 폴더에만 씁니다. 내장 문제에는 필요 없습니다"));
  }
  return read_format(arguments);
}

Status run_stress(const Arguments& arguments, Console& console) {
  require_one_supply(arguments);
  const std::shared_ptr<const problem::InputModel> format = read_format(arguments);
  stress::Plan plan{.input = given_input(arguments, format.get()),
                    .format = format.get(),
                    .rules = rules_of(arguments),
                    .limits = limits_of(arguments),
                    .seed = arguments.number<std::uint64_t>("--seed", 0).value_or(1),
                    .max_size = format
                                    ? format->max_size()
                                    : arguments.number("--size", 1).value_or(kUsualGeneratorSize),
                    .seconds = arguments.seconds("--for"),
                    .runs = arguments.number<std::int64_t>("--runs", 1),
                    .diagnoses = !arguments.has("--no-diagnose"),
                    .diagnosis_seconds = arguments.seconds("--diagnose-for")};
  if (!plan.seconds && !plan.runs) plan.seconds = kUsualSearchSeconds;

  sandbox::catch_signals();
  const language::Languages languages;
  const language::Cache cache;
  const auto helper = [&](std::string_view name) -> std::unique_ptr<stress::Helper> {
    if (!arguments.has(name)) return nullptr;
    const std::string source = arguments.text(name);
    const bool is_named = name == "SOURCE" && arguments.has("--language");
    return std::make_unique<stress::Helper>(
        source,
        is_named ? languages.named(arguments.text("--language")) : languages.of_file(source),
        cache);
  };
  const std::array helpers{helper("SOURCE"), helper("--against"), helper("--gen")};
  plan.program = helpers[0].get();
  plan.reference = helpers[1].get();
  plan.generator = helpers[2].get();

  Progress progress;
  const Language language = console.language();
  const stress::Report report =
      stress::stress(plan, [&](const Message& step) { progress.show(step.in(language)); });
  progress.clear();
  const std::string replay = replay_of(arguments, report, cache);
  if (console.wants_json()) {
    print_json(to_json(report, replay, language));
  } else {
    print(stress_text(report, replay, language));
  }
  for (const Message& warning : report.warnings) {
    console.tell(say("warning: {}", "경고: {}", warning));
  }
  return status_of(report.verdict);
}

}  // namespace upsolve::cli
