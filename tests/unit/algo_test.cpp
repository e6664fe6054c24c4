#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <numeric>
#include <set>

#include "algo/disjoint_sets.hpp"
#include "algo/edit_distance.hpp"
#include "algo/odometer.hpp"
#include "algo/random.hpp"
#include "algo/run_lengths.hpp"

namespace upsolve::algo {
namespace {

// A row is a length, and then so many values.
RC_GTEST_PROP(Odometer, GivesEachRowOnce, (std::uint64_t seed)) {
  Random random(seed);
  const int longest = random.between(0, 3);
  const int low = random.between(-3, 3);
  const int high = low + random.between(0, 4);
  std::set<std::vector<std::int64_t>> rows;
  for (Odometer odometer; !odometer.is_done; odometer.advance()) {
    std::vector<std::int64_t> row(odometer.choose(longest));
    for (std::int64_t& value : row) {
      value = odometer.choose_between(low, high);
      RC_ASSERT(low <= value && value <= high);
    }
    RC_ASSERT(rows.insert(row).second == odometer.is_new());
  }
  std::size_t all = 1;
  for (int length = 0; length < longest; ++length) all = 1 + all * (high - low + 1);
  RC_ASSERT(rows.size() == all);
}

TEST(Odometer, StartsNearZeroInTheWidestRange) {
  std::vector<std::int64_t> values;
  for (Odometer odometer; values.size() < 5; odometer.advance()) {
    const std::int64_t value = odometer.choose_between(INT64_MIN, INT64_MAX);
    if (odometer.is_new()) values.push_back(value);
  }
  EXPECT_THAT(values, testing::ElementsAre(0, 1, -1, 2, -2));
}

RC_GTEST_PROP(RunLengths, MatchWalkingFromEveryCell, (std::uint64_t seed)) {
  Random random(seed);
  const int rows = random.between(1, 9);
  const Flags flags = make_grid<std::uint8_t>(rows, random.between(1, 9),
                                              [&](int, int) { return random.percent(75); });
  for (const Step step : kSides) {
    const Grid<int> runs = run_lengths(flags, step);
    flags.for_each([&](int row, int col) {
      int walked = 0;
      while (flags.get_or(row + walked * step.rows, col + walked * step.cols, 0) == 1) ++walked;
      RC_ASSERT(runs(row, col) == walked);
    });
  }
}

RC_GTEST_PROP(DisjointSets, MatchRelabellingEveryMember, (std::uint64_t seed)) {
  constexpr int kMembers = 12;
  Random random(seed);
  DisjointSets sets(kMembers);
  std::vector<int> labels(kMembers);
  std::iota(labels.begin(), labels.end(), 0);
  for (int step = 0; step < 20; ++step) {
    const int first = random.between(0, kMembers - 1);
    const int second = random.between(0, kMembers - 1);
    RC_ASSERT((sets.leader(first) == sets.leader(second)) == (labels[first] == labels[second]));
    RC_ASSERT(sets.unite(first, second) == (labels[first] != labels[second]));
    std::ranges::replace(labels, int{labels[first]}, int{labels[second]});
  }
}

TEST(EditDistance, CountsEachKindOfSlipOnce) {
  EXPECT_EQ(edit_distance("solve", "solve"), 0);
  EXPECT_EQ(edit_distance("sove", "solve"), 1);
  EXPECT_EQ(edit_distance("sollve", "solve"), 1);
  EXPECT_EQ(edit_distance("salve", "solve"), 1);
  EXPECT_EQ(edit_distance("slove", "solve"), 1);
  EXPECT_EQ(edit_distance("", "gen"), 3);
  EXPECT_EQ(edit_distance("kitten", "sitting"), 3);
}

TEST(Random, ReachesBothEndsAndNothingElse) {
  Random random(1);
  std::set<int> seen;
  for (int i = 0; i < 200; ++i) seen.insert(random.between(-1, 2));
  EXPECT_THAT(seen, ::testing::ElementsAre(-1, 0, 1, 2));
}

}  // namespace
}  // namespace upsolve::algo
