// The commands that work on inputs.
#include <cstdint>
#include <utility>

#include "app/built_in.hpp"
#include "app/described.hpp"
#include "app/files.hpp"
#include "app/views/views.hpp"
#include "cli/console.hpp"
#include "cli/handlers.hpp"
#include "sandbox/signals.hpp"

namespace upsolve::cli {
namespace {

using app::kStandardInput;
using text::say;

Method method_of(const Arguments& arguments) {
  const std::string name = arguments.text("--method");
  if (name == "naive") return Method::naive;
  return name == "readable" ? Method::readable : Method::tuned;
}

const std::string& problem_of(const Arguments& arguments) {
  if (!arguments.has("PROBLEM")) {
    throw UsageError(say("PROBLEM is missing; usage: {}", "PROBLEM 인자가 없습니다. 사용법: {}",
                         arguments.command()->synopsis()));
  }
  return app::built_in_named(arguments.text("PROBLEM"), arguments.command()->name);
}

void refuse_with(std::string_view option, std::initializer_list<std::string_view> others,
                 const Arguments& arguments) {
  for (const std::string_view other : others) {
    if (!arguments.has(other)) continue;
    throw UsageError(
        say("{} cannot be combined with {}", "함께 쓸 수 없습니다: {}, {}", option, other));
  }
}

struct Generator {
  std::function<void(const Sink&)> write;
  // What JSON says of it.
  Json fields;
};

Generator described_generator(const Arguments& arguments) {
  refuse_with("--format", {"PROBLEM", "--family", "--test"}, arguments);
  const app::DescribedInputRequest request{
      arguments.text("--format"), arguments.number("--seed", std::uint64_t{0}).value_or(1),
      arguments.number("--size", 1), arguments.number("--cases", 1)};
  return {[request](const Sink& sink) { sink(app::described_input(request)); },
          {{"problem", request.format}, {"seed", request.seed}}};
}

Generator generator_of(const Arguments& arguments) {
  if (arguments.has("--format")) return described_generator(arguments);
  const std::string& problem = problem_of(arguments);
  if (arguments.has("--test")) {
    refuse_with("--test", {"--seed", "--family", "--size", "--cases"}, arguments);
    const std::string test = arguments.text("--test");
    return {app::input_of_test(problem, test), {{"problem", problem}, {"test", test}}};
  }
  GenerateOptions options;
  options.seed = arguments.number("--seed", std::uint64_t{0}).value_or(options.seed);
  options.family = arguments.text("--family", options.family);
  options.size = arguments.number("--size", 1);
  options.cases = arguments.number("--cases", 1);
  return {[&problem, options](const Sink& sink) { generate_to(problem, sink, options); },
          {{"problem", problem}, {"family", options.family}, {"seed", options.seed}}};
}

app::ValidatedInput validated(const Arguments& arguments, const Console& console) {
  if (!arguments.has("--format")) {
    const std::string& problem = problem_of(arguments);
    return {problem,
            validate(problem, console.input_named(arguments.text("INPUT", kStandardInput)))};
  }
  // With no problem before it, the input is the first word.
  if (arguments.has("INPUT")) refuse_with("--format", {"PROBLEM"}, arguments);
  const std::string format = arguments.text("--format");
  const Input input = console.input_named(arguments.text("PROBLEM", kStandardInput));
  return {format, app::validate_by_description(format, input)};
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
  const app::ValidatedInput input = validated(arguments, console);
  console.present(input);
  return input.validation.valid() ? Status::done : Status::rejected;
}

Status run_check(const Arguments& arguments, Console& console) {
  if (arguments.text("INPUT") == kStandardInput && arguments.text("OUTPUT") == kStandardInput) {
    throw UsageError(say("INPUT and OUTPUT cannot both be standard input",
                         "INPUT과 OUTPUT이 모두 표준 입력일 수는 없습니다"));
  }
  const app::OutputVerdict verdict =
      app::check_output({arguments.text("PROBLEM"), console.input_named(arguments.text("INPUT")),
                         console.input_named(arguments.text("OUTPUT"))},
                        sandbox::catch_signals);
  for (const Finding& warning : verdict.result.warnings) console.warn(warning.message());
  console.present(verdict);
  if (verdict.failure) return Status::our_failure;
  return verdict.result.accepted() ? Status::done : Status::rejected;
}

Status run_infer(const Arguments& arguments, Console& console) {
  const app::InferredFormat inferred =
      app::inferred_format({arguments.all("PROBLEM|INPUT..."), arguments.given("--statement")});
  if (console.wants_json()) {
    print_json(to_json(inferred, console.language()));
  } else {
    print(file_of(inferred, console.language()));
  }
  return Status::done;
}

Status run_gen(const Arguments& arguments, Console& console) {
  const Generator generator = generator_of(arguments);
  if (!console.wants_json()) {
    generator.write(print);
    return Status::done;
  }
  // One JSON string, in pieces. No piece ends inside a character.
  bool starts_object = true;
  generator.write([&](std::string_view piece) {
    const std::string quoted = app::json_text(piece);
    const bool is_first = std::exchange(starts_object, false);
    if (is_first) console.open_json(generator.fields, "input");
    print(std::string_view(quoted).substr(0, quoted.size() - 1).substr(is_first ? 0 : 1));
  });
  print("\"");
  console.close_json();
  return Status::done;
}

}  // namespace upsolve::cli
