#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "support/each_problem.hpp"
#include "text/message.hpp"

namespace upsolve::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

Validation of_size(std::string_view problem, int size, int cases = 1) {
  return validate(problem, Input::text(generate(problem, {.size = size, .cases = cases})));
}

std::string violation_in(std::string_view problem, std::string_view input) {
  const Validation validation = validate(problem, Input::text(input));
  return validation.violation ? validation.violation->message().english : "none";
}

TEST(Validate, KnowsEachSetsLargestSize) {
  const std::vector<std::pair<std::string, std::vector<int>>> limits{{"crosses", {100}},
                                                                     {"dessert-cafe", {20}},
                                                                     {"k-goodness", {100, 200'000}},
                                                                     {"l-shaped-plots", {40, 1000}},
                                                                     {"rabbit-house", {50, 300}},
                                                                     {"checksum", {4, 40, 500}}};
  for (const auto& [problem, sizes] : limits) {
    for (std::size_t set = 0; set < sizes.size(); ++set) {
      EXPECT_EQ(of_size(problem, sizes[set]).test_sets.size(), sizes.size() - set) << problem;
      EXPECT_EQ(of_size(problem, sizes[set] + 1).test_sets.size(), sizes.size() - set - 1)
          << problem;
    }
    EXPECT_FALSE(of_size(problem, sizes.back() + 1).valid()) << problem;
  }
  EXPECT_THAT(of_size("checksum", 5).test_sets, ElementsAre(2, 3));
}

TEST(Validate, KnowsTheSmallestSizes) {
  EXPECT_EQ(violation_in("crosses", "3 2\n..\n..\n..\n"),
            "input: line 1, column 3: expected the number of columns (3 to 100), found \"2\"");
  EXPECT_THAT(violation_in("dessert-cafe", "1\n3\n1 2 3\n1 2 3\n1 2 3\n"), HasSubstr("(4 to 20)"));
}

TEST(Validate, CountsCasesAndLargeCases) {
  EXPECT_TRUE(of_size("dessert-cafe", 4, 50).valid());
  EXPECT_FALSE(of_size("dessert-cafe", 4, 51).valid());
  EXPECT_TRUE(of_size("rabbit-house", 51, 100).valid());
  EXPECT_FALSE(of_size("rabbit-house", 1, 101).valid());
  EXPECT_TRUE(of_size("l-shaped-plots", 41, 5).valid());
  EXPECT_FALSE(of_size("l-shaped-plots", 41, 6).valid());
  EXPECT_TRUE(of_size("k-goodness", 101, 10).valid());
  EXPECT_EQ(violation_in("k-goodness", generate("k-goodness", {.size = 101, .cases = 11})),
            "input: line 22, column 1, case 11: expected at most 10 cases of a size above 100, "
            "found one more");
}

TEST(Validate, ThrowsForTextThatIsNotTheFormat) {
  EXPECT_THROW(validate("rabbit-house", Input::text("1\n1 2\n3\n")), InputError);
}

RC_GTEST_PROP(Validate, KeepsChecksumsPromiseExactlyIfSomeFillingAgrees, ()) {
  const auto cells = *rc::gen::container<std::vector<int>>(9, rc::gen::element(-1, -1, 0, 1));
  const auto xors = *rc::gen::container<std::vector<int>>(6, rc::gen::element(0, 1));
  bool fillable = false;
  for (int filling = 0; filling < 1 << 9; ++filling) {
    std::vector<int> sums(6);
    for (int i = 0; i < 9; ++i) {
      const int bit = cells[i] < 0 ? filling >> i & 1 : cells[i];
      sums[i / 3] ^= bit;
      sums[3 + i % 3] ^= bit;
    }
    fillable = fillable || sums == xors;
  }
  std::string input = "1 3";
  for (const int cell : cells) input += text::format(" {}", cell);
  for (const int cell : cells) input += cell < 0 ? " 1" : " 0";
  for (const int sum : xors) input += text::format(" {}", sum);
  RC_ASSERT(validate("checksum", Input::text(input)).valid() == fillable);
}

}  // namespace
}  // namespace upsolve::testing
