// The commands that work on inputs.
#include <cstdint>
#include <utility>

#include "app/built_in.hpp"
#include "app/described.hpp"
#include "app/files.hpp"
#include "app/one_problem.hpp"
#include "app/views/views.hpp"
#include "catalogue/find.hpp"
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
  return find_problem(arguments.text("PROBLEM")).id;
}

bool has_own_programs(const Arguments& arguments) {
  return arguments.has("PROBLEM") && !catalogue::is_built_in(arguments.text("PROBLEM"));
}

// For such a problem. Any input has to be read before, since no signal could end that wait.
template <class Work>
auto with_tools(const Arguments& arguments, Console& console, const Work& work) {
  for (const char* option : {"--family", "--method", "--threads"}) {
    if (!arguments.has(option)) continue;
    throw UsageError(say("{} is only for the built-in problems",
                         "{} 옵션은 내장 문제에만 쓸 수 있습니다", option));
  }
  problem::Problem problem = app::problem_to_judge({arguments.text("PROBLEM")});
  const std::unique_ptr<const sandbox::Host> host = console.host(sandbox::catch_signals());
  // NOLINTNEXTLINE(misc-const-correctness): `work` starts its programs.
  app::ProblemTools tools(std::move(problem), *host);
  return work(tools);
}

void refuse_with(std::string_view option, std::initializer_list<std::string_view> others,
                 const Arguments& arguments) {
  for (const std::string_view other : others) {
    if (!arguments.has(other)) continue;
    throw UsageError(
        say("{} cannot be combined with {}", "함께 쓸 수 없습니다: {}, {}", option, other));
  }
}

// An unknown problem is told before the wait for standard input.
std::string own_input(const Arguments& arguments, const Console& console, std::string& name) {
  catalogue::open_problem(arguments.text("PROBLEM"));
  return app::text_of(console.input_named(arguments.text("INPUT", kStandardInput)), name);
}

Status solve_by_reference(const Arguments& arguments, Console& console) {
  std::string name;
  const std::string input = own_input(arguments, console, name);
  return with_tools(arguments, console, [&](app::ProblemTools& tools) {
    const std::string answer = tools.answer_to(input);
    console.wants_json() ? print_json({{"problem", tools.problem().name}, {"output", answer}})
                         : print(answer);
    return Status::done;
  });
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

Generator own_generator(const Arguments& arguments, app::ProblemTools& tools) {
  Json fields{{"problem", tools.problem().name}};
  std::string input;
  if (arguments.has("--test")) {
    refuse_with("--test", {"--seed", "--size", "--cases"}, arguments);
    fields["test"] = arguments.text("--test");
    input = tools.input_of_test(arguments.text("--test"));
  } else {
    const std::uint64_t seed = arguments.number("--seed", std::uint64_t{0}).value_or(1);
    fields["seed"] = seed;
    input = tools.input(seed, arguments.number("--size", 1), arguments.number("--cases", 1));
  }
  return {[input](const Sink& sink) { sink(input); }, fields};
}

Generator generator_of(const Arguments& arguments, Console& console) {
  if (arguments.has("--format")) return described_generator(arguments);
  if (has_own_programs(arguments)) {
    return with_tools(arguments, console, std::bind_front(own_generator, arguments));
  }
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

app::ValidatedInput validated(const Arguments& arguments, Console& console) {
  if (!arguments.has("--format") && has_own_programs(arguments)) {
    std::string name;
    const std::string input = own_input(arguments, console, name);
    return with_tools(arguments, console, [&](app::ProblemTools& tools) {
      return app::ValidatedInput{tools.problem().name, tools.validation_of(name, input)};
    });
  }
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
  if (has_own_programs(arguments)) return solve_by_reference(arguments, console);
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
  const Generator generator = generator_of(arguments, console);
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
