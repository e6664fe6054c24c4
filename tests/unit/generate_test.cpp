#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>

#include "algo/hash.hpp"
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
// this. Each hash covers the families up to the one named, so a new family adds a line.
TEST_P(Generate, GivesTheSameBytesEverywhere) {
  const std::map<std::string, std::uint64_t> pinned{
      {"crosses/stray-star", 0xFE8F76D3E0111B0D},
      {"crosses/speckled", 0xE8B8C084588BA83A},
      {"dessert-cafe/one-tour", 0x03978558EFA7D5EC},
      {"dessert-cafe/spoilt-tour", 0x5E211B3227A963AA},
      {"k-goodness/one-pair", 0xE3B480E9470C1138},
      {"k-goodness/long-runs", 0xEFAF632A7BE36EDC},
      {"l-shaped-plots/lattice", 0x5589CB3F75CA1787},
      {"l-shaped-plots/no-ones", 0x8E7FA7DAE307B8A6},
      {"rabbit-house/staircase", 0x2EAE819C6D2A1621},
      {"rabbit-house/winding", 0x72E6BB88C08E1DDD},
      {"checksum/long-path", 0xF4041475ABFB8C0E},
      {"checksum/ladder", 0x8D9B529848BB55ED}};
  std::uint64_t hash = algo::hash_of("");
  const auto absorb = [&](std::string_view piece) { hash = algo::hash_of(piece, hash); };
  for (const FamilyInfo& family : GetParam().families) {
    generate_to(id(), absorb, {.seed = 2021, .family = family.name, .cases = up_to(2)});
    generate_to(id(), absorb, {.seed = UINT64_MAX, .family = family.name, .size = 11});
    if (const auto pin = pinned.find(id() + '/' + family.name); pin != pinned.end()) {
      EXPECT_EQ(hash, pin->second) << pin->first;
    }
  }
  EXPECT_TRUE(pinned.contains(id() + '/' + GetParam().families.back().name));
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
