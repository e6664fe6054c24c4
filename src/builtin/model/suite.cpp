#include "builtin/model/suite.hpp"

#include <algorithm>
#include <functional>
#include <stdexcept>

#include "algo/hash.hpp"
#include "builtin/kit/cases.hpp"
#include "builtin/kit/operations.hpp"

namespace upsolve::builtin {
namespace {

// A test takes more cases until it has this many values, so that slow languages get through soon.
constexpr std::int64_t kUsualValues = 60'000;
// An extreme test goes on by repeating its cases, which is quicker than making more.
constexpr std::size_t kFewestDistinctCases = 5;
// The sizes of a large-then-small test repeat after this many cases.
constexpr int kAlternation = 6;
constexpr int kMostDrawsPerVariant = 100;
constexpr int kUnscoredPoints = 100;

struct Plan {
  std::size_t set;
  std::size_t family;
  Sizing sizing;
  bool is_extreme;
  std::uint64_t seed;
  // A family may have several tests in a set. This counts them.
  int turn = 0;
  // Not 0 where the tests share out the family's variants.
  int variants = 0;
  // Not 0 for an extreme test that is cut down to the contest's weight.
  int cases = 0;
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
    // Large, tiny, middling; then large of the other parity, middling, tiny.
    if (index % 3 == 0) return largest - index % 2;
    if (index % kAlternation == 1 || index % kAlternation == 5) return small(3);
    return random.between(std::max(facts.min_size, largest / 4), largest / 2);
  }
  if (plan.sizing == Sizing::full && index == 1) return largest - 1;  // The other parity.
  if (plan.set > 0 || index % 2 == 1) return random.between(smallest, largest);
  return index == 2 ? facts.min_size : small(12);
}

Cases drawn_cases(const AnyDefinition& problem, const Plan& plan) {
  const Facts& facts = problem.facts();
  const int most_large = facts.test_sets[plan.set].max_large_cases;
  const int small_size = facts.test_sets.front().max_size;
  std::size_t fewest = plan.sizing == Sizing::full ? 1 : 2;
  if (plan.sizing == Sizing::alternating) fewest = kAlternation;
  if (plan.is_extreme) fewest = std::max<std::size_t>(kFewestDistinctCases, most_large);
  algo::Random random(plan.seed);
  Cases cases;
  std::int64_t values = 0;
  const auto wants_more = [&] {
    return cases.size() < fewest || values < kUsualValues || (plan.is_extreme && most_large > 0);
  };
  for (int large = 0; std::ssize(cases) < facts.max_cases && wants_more();) {
    int size = size_for(facts, plan, plan.turn + static_cast<int>(cases.size()), random);
    if (size > small_size && most_large > 0 && ++large > most_large) size = small_size;
    values +=
        value_count(problem, cases.emplace_back(make_case(problem, plan.family, random, size)));
  }
  return cases;
}

// How many cases of the set's largest size one test can hold.
int room_in(const Facts& facts, std::size_t set) {
  const int most_large = facts.test_sets[set].max_large_cases;
  return most_large > 0 ? most_large : facts.max_cases;
}

// Every turn draws the same cases, drops the repeats, and keeps its own share.
Cases variant_cases(const AnyDefinition& problem, const Plan& plan) {
  const int size = problem.facts().test_sets[plan.set].max_size;
  const int room = room_in(problem.facts(), plan.set);
  const int first = plan.turn * room;
  algo::Random random(plan.seed);
  Cases cases;
  for (int draws = 0; std::ssize(cases) < std::min(first + room, plan.variants); ++draws) {
    if (draws > kMostDrawsPerVariant * plan.variants) {
      throw std::logic_error("a family has fewer variants than it declares");
    }
    std::string one_case = make_case(problem, plan.family, random, size);
    if (std::ranges::find(cases, one_case) == cases.end()) cases.push_back(std::move(one_case));
  }
  cases.erase(cases.begin(), cases.begin() + first);
  return cases;
}

void write_test(const AnyDefinition& problem, const Plan& plan, const text::Sink& sink) {
  const Facts& facts = problem.facts();
  const Cases cases = plan.variants > 0 ? variant_cases(problem, plan) : drawn_cases(problem, plan);
  const int most = plan.cases > 0 ? plan.cases : facts.max_cases;
  const std::size_t count = plan.is_extreme ? static_cast<std::size_t>(most) : cases.size();
  if (facts.has_case_count()) sink(text::format("{}\n", count));
  for (std::size_t i = 0; i < count; ++i) sink(cases[i % cases.size()]);
}

// Where an input has only one case, a family needs several tests to go through its sizes.
int drawn_turns(const Facts& facts, std::size_t set, const FamilyFacts& family) {
  // The variants have the largest size, so only the first set's small sizes are left to try.
  if (family.variants > 0) return set == 0 && facts.has_case_count() ? 1 : 0;
  if (family.sizing == Sizing::tiny && set > 0) return 0;
  if (facts.has_case_count()) return 1;
  if (family.sizing == Sizing::tiny) return 8;
  return family.sizing == Sizing::varied ? 5 : 4;
}

bool has_extreme_test(const Facts& facts, std::size_t set, const FamilyFacts& family) {
  return family.sizing == Sizing::largest ||
         (family.is_slowest && set + 1 == facts.test_sets.size());
}

void add_tests(const AnyDefinition& problem, std::size_t set, std::size_t index,
               const SharedChecker& checker, problem::Group& group) {
  const FamilyFacts family = problem.families()[index];
  const bool is_extreme = has_extreme_test(problem.facts(), set, family);
  const std::string stem = text::format("{}/{}", group.name, family.name);
  const int room = room_in(problem.facts(), set);
  const int variant_turns = (family.variants + room - 1) / room;
  const int turns = variant_turns + drawn_turns(problem.facts(), set, family);
  for (int turn = 0; turn < turns; ++turn) {
    const std::string name = turns > 1 ? text::format("{}-{}", stem, turn + 1) : stem;
    Plan plan{set, index, family.sizing, is_extreme, algo::hash_of(name), turn - variant_turns};
    if (turn < variant_turns) {
      plan = {set, index, family.sizing, is_extreme, algo::hash_of(stem), turn, family.variants};
    }
    const int contest_cases = is_extreme ? problem.facts().test_sets[set].contest_cases : 0;
    group.tests.push_back({.name = name,
                           .write_input = std::bind_front(write_test, std::cref(problem), plan),
                           .checker = checker,
                           .is_extreme = is_extreme,
                           .outweighs_contest = contest_cases > 0});
    if (contest_cases == 0) continue;
    plan.cases = contest_cases;
    group.tests.push_back({.name = name + "-contest",
                           .write_input = std::bind_front(write_test, std::cref(problem), plan),
                           .checker = checker});
  }
}

// Without its tests.
problem::Group empty_group(const Facts& facts, std::size_t set) {
  const SetFacts& limits = facts.test_sets[set];
  return {.name = text::format("set{}", set + 1),
          .title = text::say("Test set {}", "테스트 세트 {}", set + 1),
          .points = static_cast<double>(limits.points > 0 ? limits.points : kUnscoredPoints),
          .seconds = static_cast<double>(limits.seconds),
          .python_seconds = static_cast<double>(std::max(limits.seconds, limits.python_seconds))};
}

problem::Group group_of(const AnyDefinition& problem, std::size_t set,
                        const SharedChecker& checker) {
  problem::Group group = empty_group(problem.facts(), set);
  const std::vector<FamilyFacts> families = problem.families();
  // What is likeliest to fail goes first: in the first set a wrong answer, and after that the time.
  for (const bool extreme : {set > 0, set == 0}) {
    for (std::size_t family = 0; family < families.size(); ++family) {
      if (has_extreme_test(problem.facts(), set, families[family]) == extreme) {
        add_tests(problem, set, family, checker, group);
      }
    }
  }
  std::vector<problem::Test> ordered;
  for (const bool is_heavier : {false, true}) {
    for (const problem::Test& test : group.tests) {
      if (test.outweighs_contest == is_heavier) ordered.push_back(test);
    }
  }
  group.tests = std::move(ordered);
  return group;
}

problem::Test test_of(std::string name, std::string input, const SharedChecker& checker) {
  return {.name = std::move(name),
          .write_input = [input = std::move(input)](const text::Sink& sink) { sink(input); },
          .checker = checker};
}

problem::Group samples_of(const Facts& facts, const SharedChecker& checker) {
  const problem::Group first_set = empty_group(facts, 0);
  problem::Group samples{.name = "sample",
                         .title = {"Samples", "예제"},
                         .seconds = first_set.seconds,
                         .python_seconds = first_set.python_seconds,
                         .is_sample = true};
  for (const std::string_view input : facts.samples) {
    samples.tests.push_back(
        test_of(text::format("sample/{}", samples.tests.size() + 1), std::string(input), checker));
  }
  return samples;
}

}  // namespace

std::vector<problem::Group> suite_of(const AnyDefinition& definition,
                                     const SharedChecker& checker) {
  const Facts& facts = definition.facts();
  std::vector<problem::Group> groups{samples_of(facts, checker)};
  for (std::size_t set = 0; set < facts.test_sets.size(); ++set) {
    groups.push_back(group_of(definition, set, checker));
  }
  for (problem::Group& group : groups) {
    for (problem::Test& test : group.tests) {
      test.input_hint.arguments = text::format("gen {} --test {}", facts.id, test.name);
    }
  }
  return groups;
}

problem::Group group_for(const AnyDefinition& definition, const SharedChecker& checker,
                         text::Source& input) {
  // Written anew, so that the program gets a clean file however this one was saved.
  std::string clean = input_of(definition, cases_of(definition, input));
  text::Source source = text::Source::from_bytes(input.name(), clean);
  const Validation validation = validate_input(definition, source, machine::fastest_isa());
  if (const std::optional<Finding>& violation = validation.violation) {
    throw InputError(InputError::Kind::out_of_range,
                     {.source = input.name(), .case_number = violation->place.case_number},
                     violation->cause);
  }
  return problem::Group::of_users_input(
      test_of("", std::move(clean), checker),
      empty_group(definition.facts(), validation.test_sets.front() - 1));
}

}  // namespace upsolve::builtin
