// Answers worked out on paper, and the shapes at which one kernel's own tricks could fail.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <iterator>
#include <set>
#include <sstream>

#include "algo/random.hpp"
#include "support/routes.hpp"
#include "text/message.hpp"

namespace upsolve::testing {
namespace {

void expect_answer(std::string_view problem, const std::string& input, std::string_view answer) {
  std::vector<Route> routes = kernel_routes();
  routes.push_back(kReadable);
  for (const Route& route : routes) {
    const Ending ending = solve_by(route, problem, input);
    EXPECT_EQ(ending.complaint(), "");
    EXPECT_EQ(ending.answers, answer) << route.name();
  }
}

// The header and then the rows, whose cells `cell_at` spells.
template <class CellAt>
std::string grid(int rows, int cols, const CellAt& cell_at) {
  std::string lines = text::format("{} {}\n", rows, cols);
  for (int row = 0; row < rows; ++row) {
    for (int col = 0; col < cols; ++col) lines += cell_at(row, col);
    lines += '\n';
  }
  return lines;
}

TEST(KGoodness, MovesTheScoreUpOrDown) {
  expect_answer("k-goodness", "4\n6 0\nABCDEF\n6 3\nABCCBA\n5 1\nKAYAK\n1 0\nZ\n",
                "Case #1: 3\nCase #2: 3\nCase #3: 1\nCase #4: 0\n");
}

TEST(RabbitHouse, RaisesTheNeighboursOfPeaks) {
  expect_answer("rabbit-house", "3\n1 1\n7\n1 5\n4 0 0 0 4\n2 2\n0 0\n0 5\n",
                "Case #1: 0\nCase #2: 8\nCase #3: 11\n");
}

TEST(RabbitHouse, SumsPast32BitsInAnyShape) {
  for (const auto& [rows, cols] : {std::pair{300, 300}, {1, 70'000}, {70'000, 1}}) {
    const std::int64_t cells = std::int64_t{rows} * cols;
    const std::string answer =
        text::format("Case #1: {}\n", 2'000'000 * (cells - 1) - cells * (rows + cols - 2) / 2);
    for (const std::int64_t peak : {std::int64_t{0}, cells - 1}) {
      const auto height = [peak, width = cols](int row, int col) {
        return row * width + col == peak ? "2000000 " : "0 ";
      };
      expect_answer("rabbit-house", "1\n" + grid(rows, cols, height), answer);
    }
  }
}

TEST(LShapedPlots, CountsEachOrientation) {
  expect_answer("l-shaped-plots",
                "3\n2 4\n1 1 1 1\n1 1 1 1\n2 3\n1 1 1\n1 1 1\n4 2\n0 1\n0 1\n0 1\n1 1\n",
                "Case #1: 4\nCase #2: 0\nCase #3: 1\n");
}

TEST(LShapedPlots, CountsRunsLongerThan16Bits) {
  // In a full grid, an L with arms a and b has 4 * (R - a + 1) * (C - b + 1) places.
  constexpr int kLong = 70'000;
  const std::string answer = text::format("Case #1: {}\n", 4 * (2 * (kLong - 3) + (kLong - 5)));
  const auto one = [](int, int) { return '1'; };
  expect_answer("l-shaped-plots", "1\n" + grid(3, kLong, one), answer);
  expect_answer("l-shaped-plots", "1\n" + grid(kLong, 3, one), answer);
}

TEST(LShapedPlots, CarriesRunsAcrossStrips) {
  algo::Random random(1);
  for (const int rows : {255, 256, 257, 800}) {
    const std::string input =
        "1\n" + grid(rows, 340, [&](int, int) { return random.between(0, 400) == 0 ? '0' : '1'; });
    EXPECT_EQ(disagreement(all_routes(), "l-shaped-plots", input), "");
  }
}

TEST(Checksum, BuysTheCheapestCellOfEachCycle) {
  expect_answer("checksum",
                "3\n1\n-1\n9\n1\n1\n"
                "2\n-1 -1\n-1 -1\n7 3\n5 9\n0 0\n0 0\n"
                "3\n-1 -1 -1\n-1 -1 -1\n-1 -1 -1\n1 2 3\n4 5 6\n7 8 9\n0 0 0\n0 0 0\n",
                "Case #1: 0\nCase #2: 3\nCase #3: 12\n");
}

TEST(Checksum, NaiveSolverRefusesWhatWouldNeverFinish) {
  const std::string input = generate("checksum", {.family = "largest", .size = 6, .cases = 1});
  EXPECT_THROW(solve("checksum", Input::text(input), {.method = Method::naive}), UsageError);
}

TEST(DessertCafe, NeedsFourDifferentKinds) {
  expect_answer("dessert-cafe",
                "3\n3\n1 100 1\n64 1 63\n1 36 1\n3\n1 2 1\n3 1 3\n1 4 1\n2\n1 2\n3 4\n",
                "#1 4\n#2 -1\n#3 -1\n");
}

TEST(DessertCafe, FindsALoneTourAnywhereInALargeGrid) {
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    const std::string input = generate(
        "dessert-cafe",
        {.seed = seed, .family = "one-tour", .size = 95 + 3 * static_cast<int>(seed), .cases = 1});
    // The tour is the only place with more than one kind.
    std::istringstream values(input.substr(input.find('\n', 2)));
    const std::set<int> kinds(std::istream_iterator<int>(values), {});
    for (const Route& route : kernel_routes()) {
      EXPECT_EQ(solve_by(route, "dessert-cafe", input).answers,
                text::format("#1 {}\n", kinds.size()))
          << "seed " << seed;
    }
  }
}

TEST(Crosses, AnswersWithNoneOneOrMinusOne) {
  expect_answer("crosses", "3 3\n...\n...\n...\n", "0\n");
  expect_answer("crosses", "3 4\n..*.\n.***\n..*.\n", "1\n2 3 1\n");
  expect_answer("crosses", "3 4\n..*.\n****\n..*.\n", "-1\n");
  expect_answer("crosses", "1 1\n*\n", "-1\n");
}

TEST(Crosses, CoversArmsThatCrossSeveralStrips) {
  constexpr int kArm = 600;
  const auto cross = [](int row, int col) {
    return row <= 2 * kArm && (row == kArm || col == kArm);
  };
  expect_answer("crosses",
                grid(2 * kArm + 2, 2 * kArm + 1,
                     [&](int row, int col) { return cross(row, col) ? '*' : '.'; }),
                "1\n601 601 600\n");
  expect_answer("crosses",
                grid(2 * kArm + 2, 2 * kArm + 1,
                     [&](int row, int col) { return cross(row, col) || col == kArm ? '*' : '.'; }),
                "-1\n");
}

// An arm's tip is on each row near a strip's edge in turn, with and without a star beyond it.
TEST(Crosses, EndsArmsExactlyAtTheEdgesOfStrips) {
  for (int centre = 250; centre < 262; ++centre) {
    for (const int stray : {-1, centre - 4, centre + 4}) {
      const std::string input = grid(270, 7, [&](int row, int col) {
        return row == centre || (col == 3 && (std::abs(row - centre) <= 3 || row == stray)) ? '*'
                                                                                            : '.';
      });
      expect_answer("crosses", input, stray < 0 ? text::format("1\n{} 4 3\n", centre + 1) : "-1\n");
    }
  }
}

TEST(Crosses, AgreesWithTheReadableSolverAcrossStrips) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const std::string input = generate(
        "crosses", {.seed = seed, .family = seed % 3 == 0 ? "tall" : "random", .size = 530});
    EXPECT_EQ(disagreement(kernel_routes(), "crosses", input), "") << "seed " << seed;
  }
}

TEST(Crosses, PrintsFewCrossesForAGridFullOfStars) {
  const std::string input = generate("crosses", {.family = "no-corners", .size = 600});
  const std::string output = solve("crosses", Input::text(input));
  EXPECT_TRUE(check("crosses", Input::text(input), Input::text(output)).accepted());
  EXPECT_LT(std::stoi(output), 600 * 600 / 20);
}

}  // namespace
}  // namespace upsolve::testing
