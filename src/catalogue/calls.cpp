#include "catalogue/calls.hpp"

#include <algorithm>

#include "catalogue/problem_of.hpp"
#include "catalogue/statements/statement.hpp"
#include "catalogue/word_list.hpp"
#include "checker/results.hpp"
#include "input/arguments/examples.hpp"
#include "input/arguments/model.hpp"
#include "text/characters.hpp"

namespace upsolve::catalogue {
namespace {

using text::say;

constexpr std::size_t kLargestModelInput = 64 << 10;

// Adds the small ones to `inputs`. False if one is not so many values.
bool are_tests_calls(const problem::Problem& problem, std::size_t count, Words& inputs) {
  for (const problem::Group& group : problem.groups) {
    for (const problem::Test& test : group.tests) {
      if (test.maker || problem.is_interactive()) return false;
      if (test.fault || test.input_bytes > kLargestModelInput) continue;
      inputs.push_back(arguments::tidied(test.input().text()));
      if (arguments::count_in(inputs.back()) != count) return false;
    }
  }
  return true;
}

problem::Test test_with(std::string name, const std::string& input) {
  return {.name = std::move(name),
          .write_input = [input](const text::Sink& sink) { sink(input); },
          .input_bytes = input.size()};
}

void add_samples(const std::vector<problem::Example>& examples, Words& inputs,
                 problem::Problem& problem) {
  problem::Group samples{.name = "example",
                         .title = {"Examples", "예제"},
                         .seconds = problem.limits.seconds,
                         .is_sample = true};
  for (int number = 1; const problem::Example& example : examples) {
    problem::Test test = test_with(text::format("example/{}", number++), example.input);
    if (std::ranges::count(inputs, example.input) > 0) continue;
    inputs.push_back(example.input);
    test.answer = [answer = example.output] { return answer; };
    test.checker = problem.checker;
    samples.tests.push_back(std::move(test));
  }
  if (samples.tests.empty()) return;
  problem.groups.insert(problem.groups.begin(), std::move(samples));
  problem.grading.reset();
  if (!problem.group_for) return;
  problem.group_for = [examples, own = std::move(problem.group_for),
                       seconds = problem.limits.seconds](text::Source& input) {
    problem::Group group = own(input);
    group.seconds = group.python_seconds = seconds;
    problem::Test& test = group.tests.front();
    const std::string tidy = arguments::tidied(test.input().text());
    const auto example = std::ranges::find(examples, tidy, &problem::Example::input);
    if (!test.answer && example != examples.end()) {
      test.answer = [answer = example->output] { return answer; };
    }
    return group;
  };
}

// LeetCode's box for a test has one value a line, and its statement `a = 1, b = 2`.
void tidy_tests(problem::Group& group) {
  for (problem::Test& test : group.tests) {
    test.write_input = [write = test.write_input](const text::Sink& sink) {
      sink(arguments::tidied(sandbox::MemoryFile::written_by(write).text()));
    };
  }
}

// On an input that breaks a promise, Java and Python stop at an index out of range. C++ and
// JavaScript go on, to a false answer or for ever.
void put_strictest_reference_first(problem::Problem& problem) {
  std::vector<problem::Source> references = problem.reference_sources();
  std::ranges::sort(references, {}, [](const problem::Source& one) {
    const std::string extension = one.file.extension().string();
    return std::tuple(!is_one_of(extension, ".java .py"), extension, one.file);
  });
  problem.set_references(std::move(references));
}

void make_called(const arguments::StatedCalls& stated, const Words& inputs,
                 const Passages& statement, std::optional<int> max_size,
                 problem::Problem& problem) {
  problem.limits.call = stated.call;
  problem.limits.allowances = {{"python", {stated.is_tabled ? 1.0 : 5}},
                               {"pypy", {stated.is_tabled ? 1.0 : 5}},
                               {"java", {stated.is_tabled ? 1.0 : 2}},
                               {"javascript", {stated.is_tabled ? 1.0 : 2}}};
  change_groups(problem, tidy_tests);
  if (!problem.checker->traits().is_program) {
    check_with(checker::by_results(stated.allows_any_order), problem);
    problem.many_answers = stated.many_answers;
  }
  if (inputs.empty() || !problem.validators.empty()) return;
  try {
    arguments::Model model = arguments::model_of(stated.call, inputs, statement, max_size);
    problem.inputs = std::move(model.inputs);
    problem.promises = {std::move(model.unkept), std::move(model.guessed), model.has_small_result};
    if (!problem.promises.unkept.empty()) put_strictest_reference_first(problem);
  } catch (const InputError& error) {
    problem.warnings.push_back(say("no inputs can be made for it: {}",
                                   "입력을 만들 수 없습니다: {}", error.finding().cause));
  }
}

}  // namespace

bool call_as_stated(const Passages& statement, problem::Problem& problem,
                    std::optional<int> max_size) {
  const std::optional<arguments::StatedCalls> stated = arguments::calls_in(statement);
  Words inputs;
  if (!stated || !are_tests_calls(problem, stated->call.names.size(), inputs)) return false;
  if (stated->unsupported) {
    problem.refusal = say("{} needs what upsolve does not support: {}",
                          "{}에 upsolve가 지원하지 않는 기능이 있습니다: {}",
                          text::escaped(problem.name), *stated->unsupported);
    return true;
  }
  // Neither site states its limits. Programmers' help gives 10 s, and LeetCode allows C++ about 2.
  if (problem.location && problem.limits.seconds == Package().seconds) {
    set_time_limit(problem, stated->is_tabled ? 10 : 2);
  }
  add_samples(stated->examples, inputs, problem);
  make_called(*stated, inputs, statement, max_size, problem);
  if (!problem.statement) return true;
  problem.statement = [own = problem.statement, examples = stated->examples](Language language) {
    problem::Statement whole = own(language);
    if (whole.examples.empty()) whole.examples = examples;
    return whole;
  };
  return true;
}

bool call_with(const problem::Call& call, Words inputs, problem::Problem& problem,
               std::optional<int> max_size) {
  const auto fits = [&](const std::string& input) {
    return arguments::count_in(input) == call.names.size();
  };
  if (!std::ranges::all_of(inputs, fits) || !are_tests_calls(problem, call.names.size(), inputs)) {
    return false;
  }
  make_called({.call = call, .is_tabled = true}, inputs, {}, max_size, problem);
  return true;
}

bool shows_calls(const Path& file) {
  try {
    return is_file(file) &&
           is_one_of(text::lower_case(file.extension().string()), ".txt .md .html") &&
           arguments::calls_in(passages_of_file(file)).has_value();
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace upsolve::catalogue
