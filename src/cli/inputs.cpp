#include "cli/inputs.hpp"

#include <cstdint>
#include <nlohmann/json.hpp>
#include <utility>

#include "builtin/model/suite.hpp"
#include "catalogue/find.hpp"
#include "cli/console.hpp"
#include "library/problem_info.hpp"
#include "sandbox/interrupt.hpp"
#include "upsolve/upsolve.hpp"

namespace upsolve::cli {
namespace {

using text::say;

Method method_of(const Arguments& arguments) {
  const std::string name = arguments.text("--method");
  if (name == "naive") return Method::naive;
  return name == "readable" ? Method::readable : Method::tuned;
}

Message verdict_of(const Validation& validation) {
  if (validation.violation) {
    return say("invalid: {}", "제한 위반: {}", validation.violation->message());
  }
  std::string sets;
  for (const int number : validation.test_sets) {
    sets += text::format("{}{}", sets.empty() ? "" : ", ", number);
  }
  return say("valid: {0} case{1}, the largest of size {2}; fits test set{3} {4}",
             "제한을 지킵니다: 케이스 {0}개, 최대 크기 {2}. 들어맞는 테스트 세트: {4}",
             validation.cases, validation.cases == 1 ? "" : "s", validation.largest_size,
             validation.test_sets.size() == 1 ? "" : "s", sets);
}

CheckResult check_in_folder(const problem::Task& task, const Arguments& arguments) {
  // Read first, since a wait for standard input would outlast a Ctrl-C that is caught.
  text::Source input = source_named(arguments.text("INPUT"));
  text::Source output = source_named(arguments.text("OUTPUT"));
  const std::string input_text = catalogue::read_all(input);
  const std::string output_text = catalogue::read_all(output);
  input = text::Source::from_bytes(input.name(), input_text);
  output = text::Source::from_bytes(output.name(), output_text);
  sandbox::catch_signals();
  return task.check(input, output);
}

struct Generator {
  std::function<void(const Sink&)> write;
  // What JSON says of it.
  Json fields;
};

Generator generator_of(const Arguments& arguments) {
  const std::string& problem = problem_of(arguments);
  if (arguments.has("--test")) {
    for (const std::string_view option : {"--seed", "--family", "--size", "--cases"}) {
      if (!arguments.has(option)) continue;
      throw UsageError(say("--test cannot be combined with {}",
                           "--test는 {}와(과) 함께 쓸 수 없습니다", option));
    }
    const problem::Task task =
        builtin::task_of(library::problem_named(problem), machine::fastest_isa());
    const problem::Test& test = builtin::test_named(task, arguments.text("--test"));
    return {test.write_input, {{"problem", problem}, {"test", test.name}}};
  }
  GenerateOptions options;
  options.seed = arguments.number("--seed", std::uint64_t{0}).value_or(options.seed);
  options.family = arguments.text("--family", options.family);
  options.size = arguments.number("--size", 1);
  options.cases = arguments.number("--cases", 1);
  return {[&problem, options](const Sink& sink) { generate_to(problem, sink, options); },
          {{"problem", problem}, {"family", options.family}, {"seed", options.seed}}};
}

}  // namespace

Status run_solve(const Arguments& arguments, Console& console) {
  const std::string& problem = problem_of(arguments);
  const SolveOptions options{.threads = arguments.number("--threads", 0).value_or(0),
                             .method = method_of(arguments),
                             .json = console.wants_json()};
  // The object opens with the first answer, so that an error before that stands alone.
  bool starts_object = console.wants_json();
  const auto print_answers = [&](std::string_view answers) {
    if (std::exchange(starts_object, false)) console.open_json({{"problem", problem}}, "answers");
    print(answers);
  };
  solve_to(problem, console.input_named(arguments.text("INPUT", kStandardInput)), print_answers,
           options);
  if (console.wants_json()) console.close_json();
  return Status::done;
}

Status run_validate(const Arguments& arguments, Console& console) {
  const std::string& problem = problem_of(arguments);
  const Validation validation =
      validate(problem, console.input_named(arguments.text("INPUT", kStandardInput)));
  if (!console.wants_json()) {
    console.print_line(verdict_of(validation));
  } else if (validation.violation) {
    print_json({{"problem", problem},
                {"valid", false},
                {"test_sets", Json::array()},
                {"violation", console.to_json(*validation.violation)}});
  } else {
    print_json({{"problem", problem},
                {"valid", true},
                {"test_sets", validation.test_sets},
                {"cases", validation.cases},
                {"largest_size", validation.largest_size}});
  }
  return validation.valid() ? Status::done : Status::rejected;
}

Status run_check(const Arguments& arguments, Console& console) {
  const bool is_folder = folder_of(arguments).has_value();
  const problem::Task task = is_folder ? task_of(arguments) : problem::Task{problem_of(arguments)};
  const std::string& problem = task.id;
  if (arguments.text("INPUT") == kStandardInput && arguments.text("OUTPUT") == kStandardInput) {
    throw UsageError(say("INPUT and OUTPUT cannot both be standard input",
                         "INPUT과 OUTPUT이 모두 표준 입력일 수는 없습니다"));
  }
  CheckResult result;
  try {
    result = is_folder ? check_in_folder(task, arguments)
                       : check(problem, console.input_named(arguments.text("INPUT")),
                               console.input_named(arguments.text("OUTPUT")));
  } catch (const problem::CheckerError& error) {
    const std::string& reason = error.message().in(console.language());
    console.wants_json()
        ? print_json({{"problem", problem}, {"verdict", "JE"}, {"message", reason}})
        : console.print_line(say("JE: {}", "JE 채점 오류: {}", reason));
    return Status::our_failure;
  }
  Json report{{"problem", problem}, {"verdict", result.accepted() ? "AC" : "WA"}};
  if (result.rejection) report.update(console.to_json(*result.rejection));
  for (const Finding& warning : result.warnings) {
    console.warn(warning);
    report["warnings"].push_back(warning.message().in(console.language()));
  }
  if (console.wants_json()) {
    print_json(report);
  } else if (result.rejection) {
    console.print_line(say("WA: {}", "WA 틀렸습니다: {}", result.rejection->message()));
  } else {
    console.print_line(say("AC: the output is right", "AC 맞았습니다"));
  }
  return result.accepted() ? Status::done : Status::rejected;
}

Status run_gen(const Arguments& arguments, Console& console) {
  const Generator generator = generator_of(arguments);
  if (!console.wants_json()) {
    generator.write(print);
    return Status::done;
  }
  // One JSON string, in pieces. Inputs are ASCII, so a piece never ends inside a character.
  bool starts_object = true;
  generator.write([&](std::string_view piece) {
    const std::string quoted = json_text(piece);
    const bool is_first = std::exchange(starts_object, false);
    if (is_first) console.open_json(generator.fields, "input");
    print(std::string_view(quoted).substr(0, quoted.size() - 1).substr(is_first ? 0 : 1));
  });
  print("\"");
  console.close_json();
  return Status::done;
}

}  // namespace upsolve::cli
