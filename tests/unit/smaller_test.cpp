#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "builtin/kit/cases.hpp"
#include "library/problem_info.hpp"
#include "support/each_problem.hpp"

namespace upsolve::testing {
namespace {

class Smaller : public EachProblem {
 protected:
  static const builtin::AnyDefinition& any() { return library::problem_named(id()); }

  static builtin::Cases some_cases() {
    algo::Random random(4);
    builtin::Cases cases;
    for (std::size_t family = 0; family < any().families().size(); ++family) {
      for (const int more : {0, 1, 3, 6}) {
        cases.push_back(make_case(any(), family, random, GetParam().min_size + more));
      }
    }
    return cases;
  }

  static std::string violation_of(const std::string& one_case) {
    const std::string input = input_of(any(), {&one_case, 1});
    return validate(id(), Input::text(input)).violation.value_or(Finding{}).cause.english;
  }
};
UPSOLVE_FOR_EACH_PROBLEM(Smaller);

TEST_P(Smaller, NeighboursAreLegalAndComeInTheSamePasses) {
  std::set<std::size_t> pass_counts;
  for (const std::string& one_case : some_cases()) {
    const algo::Neighbours<std::string> passes = any().smaller(one_case);
    pass_counts.insert(passes.size());
    for (const algo::Pass<std::string>& pass : passes) {
      for (std::size_t i = 0; i < pass.count; i += 1 + pass.count / 6) {
        const std::string neighbour = pass.make(i).value_or(one_case);
        ASSERT_EQ(violation_of(neighbour), "") << neighbour;
        ASSERT_LE(value_count(any(), neighbour), value_count(any(), one_case));
      }
    }
  }
  EXPECT_EQ(pass_counts.size(), 1U);
}

TEST_P(Smaller, CuttingDownGivesALegalCaseOfTheSizeAsked) {
  for (const std::string& one_case : some_cases()) {
    for (int size = GetParam().min_size; size <= size_of(any(), one_case); ++size) {
      const std::string cut = any().cut_down(one_case, size);
      ASSERT_EQ(violation_of(cut), "") << cut;
      EXPECT_EQ(size_of(any(), cut), size);
    }
  }
}

TEST_P(Smaller, EveryMistakeIsWrongOnSomeCase) {
  const builtin::Facts& facts = any().facts();
  builtin::Cases cases = some_cases();
  algo::Random random(5);
  for (std::size_t i = 0; i < 4 * any().families().size(); ++i) {
    cases.push_back(make_case(any(), i / 4, random, std::min(20, facts.test_sets.back().max_size)));
  }
  const std::string label =
      facts.has_case_count() ? text::format("{}1{}", facts.label.before, facts.label.after) : "";
  const std::vector<builtin::MistakeFacts> mistakes = any().mistakes();
  EXPECT_GE(mistakes.size(), 5U);
  for (std::size_t index = 0; index < mistakes.size(); ++index) {
    for (int variant = 0; variant < mistakes[index].variants; ++variant) {
      const auto is_rejected = [&](const std::string& one_case) {
        const std::string input = input_of(any(), {&one_case, 1});
        const std::string output = label + any().answer_mistakenly(index, variant, one_case);
        return !check(id(), Input::text(input), Input::text(output)).accepted();
      };
      EXPECT_TRUE(std::ranges::any_of(cases, is_rejected)) << mistakes[index].id << ' ' << variant;
    }
  }
}

}  // namespace
}  // namespace upsolve::testing
