#include <algorithm>

#include "builtin/kit/operations.hpp"

namespace upsolve::builtin {
namespace {

constexpr int kUsualCases = 10;
// Tiny sizes go this far past the smallest.
constexpr int kTinySpread = 3;

void require_within(const text::Phrase& what, std::optional<int> value, int low, int high) {
  if (!value || (*value >= low && *value <= high)) return;
  throw UsageError(text::say("{} must be from {} to {}, not {}",
                             "{}의 범위는 {}~{}입니다. 실제: {}", what, low, high, *value));
}

int default_cases(const Facts& facts, Sizing sizing, std::optional<int> size) {
  const SetFacts& last_set = facts.test_sets.back();
  if (size > last_set.max_size) return 1;
  const int cases = std::min(facts.max_cases, sizing == Sizing::largest ? kMostCases : kUsualCases);
  const bool all_large = size > facts.test_sets.front().max_size;
  return all_large && last_set.max_large_cases > 0 ? std::min(cases, last_set.max_large_cases)
                                                   : cases;
}

// `largest` is the most that the contest allows this case.
int choose_size(const Facts& facts, Sizing sizing, std::optional<int> wanted, int index,
                int largest, algo::Random& random) {
  const auto tiny = [&] {
    return random.between(facts.min_size,
                          std::min(facts.min_size + kTinySpread, wanted.value_or(largest)));
  };
  if (sizing == Sizing::alternating && index % 2 == 1) return tiny();
  if (wanted) return *wanted;
  if (sizing == Sizing::tiny) return tiny();
  if (sizing != Sizing::varied) return largest;
  // Each test set's sizes come up equally often, or small cases would hardly ever appear.
  const int ceiling = random.pick(facts.test_sets).max_size;
  return random.between(facts.min_size, std::min(ceiling, largest));
}

}  // namespace

void generate_input(const AnyDefinition& problem, const Recipe& recipe, text::Writer& output) {
  const Facts& facts = problem.facts();
  require_within({"the size", "크기"}, recipe.size, facts.min_size, facts.max_generated_size);
  require_within({"the number of cases", "케이스 수"}, recipe.cases, 1,
                 facts.solve_limits().max_cases);
  const Sizing sizing = problem.families()[recipe.family].sizing;
  const int cases = recipe.cases.value_or(default_cases(facts, sizing, recipe.size));
  const int small_size = facts.test_sets.front().max_size;
  const SetFacts& last_set = facts.test_sets.back();
  algo::Random random(recipe.seed);
  if (facts.has_case_count()) output.put(cases, '\n');
  for (int index = 0, large_cases = 0; index < cases; ++index) {
    const bool may_be_large =
        last_set.max_large_cases == 0 || large_cases < last_set.max_large_cases;
    const int size = choose_size(facts, sizing, recipe.size, index,
                                 may_be_large ? last_set.max_size : small_size, random);
    if (size > small_size) ++large_cases;
    problem.generate(recipe.family, random, size, output);
  }
}

}  // namespace upsolve::builtin
