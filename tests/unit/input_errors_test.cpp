#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "builtin/kit/case_feed.hpp"
#include "support/each_problem.hpp"
#include "support/routes.hpp"

namespace upsolve::testing {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;

void expect_error(std::string_view problem, std::string_view input, const std::string& message,
                  std::string_view answers = "") {
  for (const Route& route : all_routes()) {
    const Ending ending = solve_by(route, problem, input);
    EXPECT_THAT(ending.complaint(), EndsWith(": " + message)) << route.name();
    EXPECT_EQ(ending.answers, answers) << route.name();
  }
}

TEST(InputError, TruncatedFile) {
  expect_error("rabbit-house", "2\n1 1\n5\n2 2\n1 2\n3",
               "line 6, column 2, case 2: expected a height (0 to 2000000) as value 2 of 2 in this "
               "row, found the end of the input",
               "Case #1: 0\n");
  expect_error("k-goodness", "2\n2 1\nAB\n",
               "line 4, column 1, case 2: expected the length N (1 to 1000000000), found the end "
               "of the input",
               "Case #1: 0\n");
  expect_error("crosses", "3 3\n...\n..",
               "line 3, column 3: expected '.' or '*' as value 3 of 3 in this row, found the end "
               "of the input");
  expect_error("checksum", "",
               "line 1, column 1: expected the number of cases T (1 to 1000000000), found the end "
               "of the input");
}

TEST(InputError, ShortRowDoesNotBorrowFromTheNextCase) {
  expect_error("rabbit-house", "2\n2 3\n1 2 3\n4 5\n1 1\n1\n",
               "line 4, column 4, case 1: expected a height (0 to 2000000) as value 3 of 3 in this "
               "row, found the end of the line");
  expect_error("l-shaped-plots", "1\n2 3\n11\n1111\n",
               "line 3, column 3, case 1: expected 0 or 1 as value 3 of 3 in this row, found the "
               "end of the line");
  expect_error("k-goodness", "2\n3 1\nAB\n1 0\nA\n",
               "line 3, column 3, case 1: expected a capital letter (A to Z) as value 3 of 3 in "
               "this row, found the end of the line");
}

TEST(InputError, LongRow) {
  expect_error("dessert-cafe", "2\n2\n1 2\n3 4 1\n1\n",
               "line 4, column 5, case 1: expected the end of the row after value 2, found \"1\"");
  expect_error("crosses", "1 3\n..**\n",
               "line 2, column 4: expected the end of the row after value 3, found \"*\"");
}

TEST(InputError, LetterForANumber) {
  expect_error("rabbit-house", "1\n1 2\n1 1O\n",
               "line 3, column 3, case 1: expected a height (0 to 2000000) as value 2 of 2 in this "
               "row, found \"1O\"");
  expect_error("rabbit-house", "1\n1 1\n1.5\n",
               "line 3, column 1, case 1: expected a height (0 to 2000000), found \"1.5\"");
  expect_error(
      "dessert-cafe", "1\n1\n\u00A0칠\x1b\n",
      "line 3, column 2, case 1: expected a kind of dessert (1 to 100), found \"칠\\x1B\"");
}

TEST(InputError, ValueOutOfRange) {
  for (const std::string value :
       {"2000001", "-1", "10000000", "100000005", "4294967297", "18446744073709551617"}) {
    expect_error(
        "rabbit-house", "1\n1 1\n" + value,
        "line 3, column 1, case 1: expected a height (0 to 2000000), found \"" + value + "\"");
  }
  for (const std::string value : {"0", "101", "1001", "10001"}) {
    expect_error(
        "dessert-cafe", "1\n1\n" + value,
        "line 3, column 1, case 1: expected a kind of dessert (1 to 100), found \"" + value + "\"");
  }
  for (const std::string value : {"1001", "10001", "65537"}) {
    expect_error(
        "checksum", "1\n1\n-1\n" + value + "\n0\n0\n",
        "line 4, column 1, case 1: expected a cost in B (0 to 1000), found \"" + value + "\"");
  }
  for (const std::string value : {"2", "-2", "11", "-11", "--1", "1-1", "-"}) {
    expect_error(
        "checksum", "1\n1\n" + value + "\n1\n0\n0\n",
        "line 3, column 1, case 1: expected a cell of A (-1 to 1), found \"" + value + "\"");
  }
  expect_error("k-goodness", "1\n5 3\nABCDE\n",
               "line 2, column 3, case 1: expected the score K (0 to 2), found \"3\"");
  expect_error("k-goodness", "1\n3 0\nAbA\n",
               "line 3, column 2, case 1: expected a capital letter (A to Z) as value 2 of 3 in "
               "this row, found \"b\"");
  expect_error(
      "l-shaped-plots", "1\n1 3\n1 10\n",
      "line 3, column 3, case 1: expected 0 or 1 as value 2 of 3 in this row, found \"10\"");
}

TEST(InputError, CostThatDoesNotFitItsCell) {
  expect_error(
      "checksum", "1\n2\n0 -1\n0 0\n0 0\n0 0\n0 0\n0 0\n",
      "line 5, column 3, case 1: expected a cost from 1 to 1000, as this cell of A is -1, found 0");
  expect_error(
      "checksum", "1\n1\n1\n7\n1\n1\n",
      "line 4, column 1, case 1: expected the cost 0, as this cell of A is not -1, found 7");
}

TEST(InputError, DataAfterTheLastCase) {
  expect_error(
      "k-goodness", "1\n1 0\nA\n\n1 0\nB\n",
      "line 5, column 1, case 1: expected the end of the input after the last case, found \"1\"",
      "Case #1: 0\n");
}

TEST(InputError, HugeHeader) {
  expect_error("rabbit-house", "1\n1000000000 1000000000\n",
               "line 2, column 1, case 1: expected the number of rows (1 to 100000000), found "
               "\"1000000000\"");
  expect_error("crosses", "10001 10000\n",
               "line 1, column 1: expected at most 100000000 cells, found 10001 x 10000");
}

using InputErrors = EachProblem;
UPSOLVE_FOR_EACH_PROBLEM(InputErrors);

TEST_P(InputErrors, NameAMissingCaseCountOnlyWhenItIsMissing) {
  if (!has_case_count()) GTEST_SKIP() << "has no T";
  for (const int size : {5, 20, 150}) {
    const std::string input = generate(id(), {.family = "largest", .size = size, .cases = 3});
    for (const bool from_file : {false, true}) {
      EXPECT_THAT(solve_by({.from_file = from_file}, id(), input.substr(2)).complaint(),
                  HasSubstr("T, is probably missing"));
      EXPECT_THAT(
          solve_by({.from_file = from_file}, id(), input.substr(0, input.size() / 2)).complaint(),
          Not(HasSubstr("probably")));
    }
  }
}

TEST_P(InputErrors, LeaveNoAnswerForACaseThatIsCutShort) {
  const std::string input = generate(id(), {.family = "largest", .size = 4, .cases = 1});
  // Further on, only digits of the last number would be missing.
  for (std::size_t length = 0; length <= input.find_last_of(" \n", input.size() - 2) + 1;
       ++length) {
    for (const Route& route : kernel_routes()) {
      const Ending ending = solve_by(route, id(), input.substr(0, length));
      ASSERT_TRUE(ending.error && ending.answers.empty()) << length << " bytes, " << route.name();
    }
  }
}

// Within a RapidCheck property: adds, drops or changes one thing.
std::string spoiled(std::string input) {
  const std::vector<std::string> junk{
      "",  " ", "\n", "0", "1",    "-",    "99999999",          "x", "*", "A",
      "@", "[", "/",  ":", "\xA0", "\xFF", std::string(1, '\0')};

  const std::size_t at = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, input.size()));
  const int dropped = *rc::gen::element(0, 1);
  return input.replace(at, dropped, *rc::gen::elementOf(junk));
}

TEST_P(InputErrors, AreTheSameOnEveryKernel) {
  EXPECT_TRUE(rc::check(
      [] { RC_ASSERT(disagreement(kernel_routes(), id(), spoiled(any_input(100))) == ""); }));
}

// The padding ends a batch after the first case, whose end is then counted instead of read.
TEST_P(InputErrors, AreTheSameAtTheEndOfABatch) {
  const std::vector<Route> routes{{.threads = 2, .from_file = true}, {.threads = 2, .piece = 9973}};
  EXPECT_TRUE(rc::check([&] {
    std::string padded = spoiled(any_input(5));
    padded.insert(std::min(padded.find('\n'), padded.size()), builtin::CaseFeed::kBatchBytes, ' ');
    const Ending unbatched =
        solve_by({.method = Method::readable, .from_file = true}, id(), padded);
    for (const Route& route : routes) RC_ASSERT(disagreement(route, id(), padded, unbatched) == "");
  }));
}

}  // namespace
}  // namespace upsolve::testing
