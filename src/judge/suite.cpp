#include "judge/suite.hpp"

#include <algorithm>

#include "algo/hash.hpp"
#include "problem/cases.hpp"
#include "problem/check.hpp"
#include "problem/solve.hpp"
#include "problem/validate.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::judge {
namespace {

using problem::AnyProblem;
using problem::Facts;
using problem::Sizing;

// A test takes more cases until it has this many bytes, so that slow languages get through soon.
constexpr std::size_t kUsualBytes = 512 << 10;
// An extreme test goes on by repeating its cases, which is quicker than making more.
constexpr std::size_t kFewestDistinctCases = 5;
constexpr int kUnscoredPoints = 100;

struct Plan {
  std::size_t set;
  std::size_t family;
  Sizing sizing;
  bool is_extreme;
  std::uint64_t seed;
  // Where an input has only one case, a family has several tests. This counts them.
  int turn;
};

int size_for(const Facts& facts, const Plan& plan, int index, algo::Random& random) {
  const int largest = facts.test_sets[plan.set].max_size;
  const int smallest = plan.set == 0 ? facts.min_size : facts.test_sets[plan.set - 1].max_size + 1;
  const auto small = [&](int spread) {
    return random.between(facts.min_size, std::min(largest, facts.min_size + spread));
  };
  if (plan.sizing == Sizing::tiny) return index == 0 ? facts.min_size : small(3);
  if (plan.is_extreme || index == 0) return largest;
  if (plan.sizing == Sizing::alternating) {
    return index % 2 == 0 ? largest : small(index % 4 == 1 ? 3 : largest / 2);
  }
  if (plan.sizing == Sizing::full && index == 1) return largest - 1;  // The other parity.
  return plan.set == 0 && index % 2 == 0 ? small(12) : random.between(smallest, largest);
}

void write_test(const AnyProblem& problem, const Plan& plan, const text::Sink& sink) {
  const Facts& facts = problem.facts();
  const int most_large = facts.test_sets[plan.set].max_large_cases;
  const int small_size = facts.test_sets.front().max_size;
  const std::size_t usual_fewest = plan.sizing == Sizing::alternating ? 4 : 2;
  const std::size_t fewest =
      plan.is_extreme ? std::max<std::size_t>(kFewestDistinctCases, most_large) : usual_fewest;
  const auto most = static_cast<std::size_t>(facts.max_cases);
  algo::Random random(plan.seed);
  problem::Cases cases;
  std::size_t bytes = 0;
  const auto wants_more = [&] {
    return cases.size() < fewest || bytes < kUsualBytes || (plan.is_extreme && most_large > 0);
  };
  for (int large = 0; cases.size() < most && wants_more();) {
    int size = size_for(facts, plan, plan.turn + static_cast<int>(cases.size()), random);
    if (size > small_size && most_large > 0 && ++large > most_large) size = small_size;
    bytes += cases.emplace_back(make_case(problem, plan.family, random, size)).size();
  }
  const std::size_t count = plan.is_extreme ? most : cases.size();
  if (facts.has_case_count()) sink(text::format("{}\n", count));
  for (std::size_t i = 0; i < count; ++i) sink(cases[i % cases.size()]);
}

int turns_of(const Facts& facts, Sizing sizing) {
  if (facts.has_case_count()) return 1;
  if (sizing == Sizing::tiny) return 8;
  return sizing == Sizing::varied ? 5 : 3;
}

problem::Group group_of(const AnyProblem& problem, std::size_t set) {
  const Facts& facts = problem.facts();
  const problem::TestSet& limits = facts.test_sets[set];
  problem::Group group{
      .name = text::format("set{}", set + 1),
      .title = text::say("Test set {}", "테스트 세트 {}", set + 1),
      .points = limits.points > 0 ? limits.points : kUnscoredPoints,
      .seconds = static_cast<double>(limits.seconds),
      .python_seconds = static_cast<double>(std::max(limits.seconds, limits.python_seconds))};
  const std::vector<problem::FamilyFacts> families = problem.families();
  for (std::size_t family = 0; family < families.size(); ++family) {
    const Sizing sizing = families[family].sizing;
    if (sizing == Sizing::tiny && set > 0) continue;
    const int turns = turns_of(facts, sizing);
    for (int turn = 0; turn < turns; ++turn) {
      std::string name = text::format("{}/{}", group.name, families[family].name);
      if (turns > 1) name += text::format("-{}", turn + 1);
      const bool is_extreme = sizing == Sizing::largest || families[family].is_slowest;
      const Plan plan{set, family, sizing, is_extreme, algo::hash_of(name), turn};
      const auto write = [&problem, plan](const text::Sink& sink) {
        write_test(problem, plan, sink);
      };
      group.tests.push_back({name, write, family, is_extreme});
    }
  }
  // A wrong answer is better found before the long wait.
  std::ranges::stable_partition(group.tests, std::logical_not(), &problem::Test::is_extreme);
  return group;
}

problem::Test test_of(std::string name, std::string input) {
  return {std::move(name), [input = std::move(input)](const text::Sink& sink) { sink(input); }};
}

}  // namespace

problem::Task task_of(const AnyProblem& problem, machine::Isa isa) {
  const Facts& facts = problem.facts();
  problem::Task task{.id = std::string(facts.id),
                     .memory_mb = facts.memory_mb,
                     .stack_mb = facts.stack_mb,
                     .java_class = std::string(facts.java_class),
                     .problem = &problem};
  task.check = [&problem, isa](text::Source& input, text::Source& output) {
    return check_output(problem, input, output, isa);
  };
  task.answer = [&problem, isa](text::Source& input) {
    text::Writer answers;
    solve_all(problem, input, {.isa = isa}, 1, answers);
    return std::string(answers.text());
  };
  for (std::size_t set = 0; set < facts.test_sets.size(); ++set) {
    task.groups.push_back(group_of(problem, set));
  }
  problem::Group samples{.name = "sample",
                         .title = {"Samples", "예제"},
                         .seconds = task.groups.front().seconds,
                         .python_seconds = task.groups.front().python_seconds};
  for (const std::string_view input : facts.samples) {
    samples.tests.push_back(
        test_of(text::format("sample/{}", samples.tests.size() + 1), std::string(input)));
  }
  task.groups.insert(task.groups.begin(), std::move(samples));
  return task;
}

void replace_tests(problem::Task& task, text::Source& input) {
  // Written anew, so that the program gets a clean file however this one was saved.
  std::string clean = input_of(*task.problem, cases_of(*task.problem, input));
  text::Source source = text::Source::from_bytes(input.name(), clean);
  const Validation validation = validate_input(*task.problem, source, machine::fastest_isa());
  if (const std::optional<Finding>& violation = validation.violation) {
    throw InputError(InputError::Kind::out_of_range,
                     {.source = input.name(), .case_number = violation->place.case_number},
                     violation->cause);
  }
  const problem::Group& set = task.groups[validation.test_sets.front()];
  task.groups = {{.name = "input",
                  .title = {"Input", "입력"},
                  .seconds = set.seconds,
                  .python_seconds = set.python_seconds,
                  .tests = {test_of("input", std::move(clean))}}};
}

const problem::Test& test_named(const problem::Task& task, std::string_view name) {
  std::vector<std::string> names;
  for (const problem::Group& group : task.groups) {
    for (const problem::Test& test : group.tests) {
      if (test.name == name) return test;
      names.push_back(test.name);
    }
  }
  throw UsageError(text::say("unknown test {}; choose from {}",
                             "알 수 없는 테스트 {}. 가능한 값: {}", text::quoted(name),
                             text::joined(names, ", ")));
}

}  // namespace upsolve::judge
