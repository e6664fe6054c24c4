#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>

#include "support/each_problem.hpp"

namespace upsolve::testing {
namespace {

using Generate = EachProblem;
UPSOLVE_FOR_EACH_PROBLEM(Generate);

TEST_P(Generate, KeepsTheContestsLimitsInEveryFamily) {
  for (const FamilyInfo& family : GetParam().families) {
    const std::string input = generate(
        id(),
        {.seed = 3, .family = family.name, .cases = up_to(family.name == "largest" ? 11 : 2)});
    const Validation validation = validate(id(), Input::text(input));
    EXPECT_EQ(validation.violation.value_or(Finding{}).cause.english, "") << family.name;
  }
}

TEST_P(Generate, MakesCasesOfTheSizeAsked) {
  for (const FamilyInfo& family : GetParam().families) {
    for (const int size : {GetParam().min_size, GetParam().min_size + 1, 17}) {
      const std::string input =
          generate(id(), {.family = family.name, .size = size, .cases = up_to(20)});
      const Validation validation = validate(id(), Input::text(input));
      EXPECT_EQ(validation.largest_size, size) << family.name;
      EXPECT_EQ(validation.cases, up_to(20)) << family.name;
    }
  }
}

TEST_P(Generate, RefusesWhatSolveWould) {
  EXPECT_THROW(generate(id(), {.size = GetParam().min_size - 1}), UsageError);
  EXPECT_THROW(generate(id(), {.size = GetParam().max_solve_size + 1}), UsageError);
  EXPECT_THROW(generate(id(), {.cases = has_case_count() ? 0 : 2}), UsageError);
}

// Users keep seeds to replay inputs, so a change to these bytes breaks them. GCC and Clang both run
// this.
TEST_P(Generate, GivesTheSameBytesEverywhere) {
  const std::map<std::string, std::uint64_t> pinned{
      {"crosses", 0xFE8F76D3E0111B0D},      {"dessert-cafe", 0x03978558EFA7D5EC},
      {"k-goodness", 0xE3B480E9470C1138},   {"l-shaped-plots", 0x5589CB3F75CA1787},
      {"rabbit-house", 0x2EAE819C6D2A1621}, {"checksum", 0xF4041475ABFB8C0E}};
  std::uint64_t hash = 0xCBF29CE484222325;  // FNV-1a
  const auto absorb = [&](std::string_view piece) {
    for (const char byte : piece) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  };
  for (const FamilyInfo& family : GetParam().families) {
    generate_to(id(), absorb, {.seed = 2021, .family = family.name, .cases = up_to(2)});
    generate_to(id(), absorb, {.seed = UINT64_MAX, .family = family.name, .size = 11});
  }
  EXPECT_EQ(hash, pinned.at(id()));
}

TEST(GenerateLargest, HasAllTheCasesButOnlyTheLargeOnesAllowed) {
  const Validation validation =
      validate("k-goodness", Input::text(generate("k-goodness", {.family = "largest"})));
  EXPECT_EQ(validation.cases, 100);
  EXPECT_EQ(validation.largest_size, 200'000);
  EXPECT_EQ(validate("l-shaped-plots", Input::text(generate("l-shaped-plots", {.size = 41}))).cases,
            5);
}

}  // namespace
}  // namespace upsolve::testing
