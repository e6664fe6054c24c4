#include "judge/examples.hpp"

namespace upsolve::judge {

std::vector<const problem::Test*> small_tests_of(const problem::Problem& problem) {
  constexpr std::size_t kMostTests = 8;
  constexpr std::size_t kLargestTest = 16 << 10;
  std::vector<const problem::Test*> tests;
  for (const problem::Group& group : problem.groups) {
    for (const problem::Test& test : group.tests) {
      if (tests.size() == kMostTests) return tests;
      if (group.is_users_input || test.fault || test.maker || test.input_bytes > kLargestTest) {
        continue;
      }
      tests.push_back(&test);
    }
  }
  return tests;
}

Trial generate(const std::vector<std::unique_ptr<Helper>>& generators, std::size_t turn) {
  Helper& generator = *generators[turn % generators.size()];
  return generator.generate(turn / generators.size() + 1, static_cast<int>(turn % 8) + 1);
}

}  // namespace upsolve::judge
