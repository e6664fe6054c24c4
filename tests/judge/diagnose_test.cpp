#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "diagnose/growth.hpp"
#include "language/profile.hpp"

namespace upsolve::diagnose {
namespace {

using ::testing::DoubleNear;
using ::testing::ElementsAre;
using ::testing::FieldsAre;

TEST(Fit, RecoversAPowerLaw) {
  const std::vector<Measurement> points{
      {10, 100, 0.003, 7}, {20, 400, 0.024, 7}, {40, 1600, 0.192, 7}};
  const PowerLaw law = fit(points, &Measurement::seconds).value_or(PowerLaw{});
  EXPECT_THAT(law.exponent, DoubleNear(1.5, 1e-9));
  EXPECT_THAT(law.at(6400), DoubleNear(1.536, 1e-9));
  EXPECT_THAT(fit(points, &Measurement::memory_bytes).value_or(law).exponent, DoubleNear(0, 1e-9));
}

TEST(Fit, NeedsTwoSizes) {
  const std::vector<Measurement> points{{10, 100, 1, 1}, {10, 100, 2, 1}};
  EXPECT_FALSE(fit(points, &Measurement::seconds));
  EXPECT_FALSE(fit({}, &Measurement::seconds));
}

TEST(HotSpots, CountForTheInnermostOwnLineAndNameWhatItCalls) {
  std::vector<language::Stack> stacks(
      30, {{"heapq.sift", {}}, {"queue.get", {}}, {"solve", 7}, {"main", 20}});
  stacks.insert(stacks.end(), 10, {{"main", 21}});
  stacks.insert(stacks.end(), 50, {{"importlib.load", {}}});
  EXPECT_THAT(language::hot_spots_of(stacks), ElementsAre(FieldsAre(7, "solve", "queue.get", 0.75),
                                                          FieldsAre(21, "main", "", 0.25)));
}

TEST(HotSpots, AreNotGuessedFromAFewSamples) {
  EXPECT_TRUE(language::hot_spots_of(std::vector<language::Stack>(3, {{"main", 1}})).empty());
}

}  // namespace
}  // namespace upsolve::diagnose
