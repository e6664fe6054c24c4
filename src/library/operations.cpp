// The public operations: names and options in, the generic drivers called.
#include <algorithm>

#include "builtin/kit/operations.hpp"
#include "library/input.hpp"
#include "library/names.hpp"
#include "library/problem_info.hpp"
#include "machine/threads.hpp"
#include "upsolve/upsolve.hpp"

namespace upsolve {
namespace {

constexpr int kMostThreads = 256;
// Unless asked: by here the threads wait for memory and for each other.
constexpr int kMostUsefulThreads = 16;

int thread_count(int wanted) {
  if (wanted < 0) {
    throw UsageError(text::say("the number of threads cannot be {}",
                               "스레드 수는 음수일 수 없습니다: {}", wanted));
  }
  return wanted == 0 ? std::min(machine::available_threads(), kMostUsefulThreads)
                     : std::min(wanted, kMostThreads);
}

Sink appending_to(std::string& text) {
  return [&text](std::string_view piece) { text += piece; };
}

}  // namespace

std::vector<std::string> instruction_sets() {
  std::vector<std::string> names;
  for (const machine::Isa isa : machine::kIsas) {
    if (machine::runs_here(isa)) names.emplace_back(machine::name_of(isa));
  }
  return names;
}

void solve_to(std::string_view problem, const Input& input, const Sink& output,
              const SolveOptions& options) {
  const builtin::AnyDefinition& found = library::problem_named(problem);
  const builtin::Solver solver{options.method, library::isa_named(options.instruction_set),
                               options.json};
  const int threads = thread_count(options.threads);
  text::Source source = InputOpener::open(input);
  text::Writer writer(output);
  const auto finish = [&] {
    if (options.json) writer.put(']');
    writer.flush();
  };
  if (options.json) writer.put('[');
  try {
    builtin::solve_all(found, source, solver, threads, writer);
  } catch (...) {
    if (!writer.has_failed()) finish();
    throw;
  }
  finish();
}

std::string solve(std::string_view problem, const Input& input, const SolveOptions& options) {
  std::string answers;
  solve_to(problem, input, appending_to(answers), options);
  return answers;
}

Validation validate(std::string_view problem, const Input& input) {
  const builtin::AnyDefinition& found = library::problem_named(problem);
  text::Source source = InputOpener::open(input);
  return builtin::validate_input(found, source, library::isa_named({}));
}

CheckResult check(std::string_view problem, const Input& input, const Input& output) {
  const builtin::AnyDefinition& found = library::problem_named(problem);
  text::Source input_source = InputOpener::open(input);
  text::Source output_source = InputOpener::open(output);
  return builtin::check_output(found, input_source, output_source, library::isa_named({}));
}

void generate_to(std::string_view problem, const Sink& output, const GenerateOptions& options) {
  const builtin::AnyDefinition& found = library::problem_named(problem);
  std::vector<library::Choice> families;
  for (const builtin::FamilyFacts& family : found.families()) {
    families.push_back({std::string(family.name)});
  }
  const std::size_t family = library::choose({"family", "입력 유형"}, options.family, families);
  text::Writer writer(output);
  builtin::generate_input(found, {family, options.seed, options.size, options.cases}, writer);
  writer.flush();
}

std::string generate(std::string_view problem, const GenerateOptions& options) {
  std::string input;
  generate_to(problem, appending_to(input), options);
  return input;
}

}  // namespace upsolve
