#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "upsolve/upsolve.hpp"

namespace upsolve {
namespace {

using ::testing::HasSubstr;

// The rejection, or "AC" and the warnings.
std::string verdict(std::string_view problem, std::string_view input, std::string_view output) {
  const CheckResult result = check(problem, Input::text(input), Input::text(output, "out"));
  std::string words = result.rejection ? result.rejection->message().english : "AC";
  for (const Finding& warning : result.warnings) words += " | " + warning.message().english;
  return words;
}

std::string for_numbers(std::string_view output) {
  return verdict("k-goodness", "2\n2 0\nAB\n2 1\nAB\n", output);
}

TEST(Check, AcceptsAnyLineEndsWithoutAWord) {
  EXPECT_EQ(for_numbers("Case #1: 1\nCase #2: 0\n"), "AC");
  EXPECT_EQ(for_numbers("\uFEFFCase #1: 1\r\nCase #2: 0"), "AC");
}

TEST(Check, WarnsOnceOfLetterCaseAndOnceOfSpacing) {
  EXPECT_EQ(for_numbers("CASE #1: 1\nCASE #2: 0\n"),
            "AC | out: line 1, column 1, case 1: \"CASE\" should be \"Case\"; the contest's judge "
            "ignored letter case");
  for (const char* output :
       {"Case #1: 1 \nCase #2: 0 \n", "Case #1: 1 Case #2: 0\n", "Case #1: 1\n\nCase #2:  0\n"}) {
    EXPECT_EQ(for_numbers(output),
              "AC | out: line 1, column 11, case 2: the spacing differs from the contest's format; "
              "its judge ignored that");
  }
}

TEST(Check, NamesTheFirstWrongWord) {
  EXPECT_EQ(for_numbers("Case #1: 1\nCase #2: 00\n"),
            "out: line 2, column 10, case 2: expected \"Case #2: 0\", found \"Case #2: 00\"");
  EXPECT_EQ(for_numbers("Case #0: 1\n"),
            "out: line 1, column 6, case 1: expected \"Case #1: 1\", found \"Case #0: 1\"");
  EXPECT_EQ(for_numbers("Case #1:1\n"),
            "out: line 1, column 6, case 1: expected \"Case #1: 1\", found \"Case #1:1\"");
  EXPECT_EQ(for_numbers("Case #1:\nCase #2: 0"),
            "out: line 1, column 1, case 1: expected \"Case #1: 1\", found \"Case #1:\"");
  EXPECT_EQ(for_numbers("Case #1: 1\n"),
            "out: line 2, column 1, case 2: expected \"Case #2: 0\", found the end of the output");
  EXPECT_EQ(for_numbers("Case #1: 1\nCase #2: 0\n\x1b[0m"),
            "out: line 3, column 1, case 2: expected the end of the output, found \"\\x1B[0m\"");
}

TEST(Check, BlamesABadInputBeforeAWrongOutput) {
  EXPECT_THROW(verdict("k-goodness", "2\n2 0\nAB\n2 1\nA\n", "wrong"), InputError);
}

std::string for_crosses(std::string_view output) {
  return verdict("crosses", "5 6\n..*...\n..**..\n*****.\n..**..\n..*...\n", output);
}

TEST(CheckCrosses, AcceptsAnyRightSet) {
  EXPECT_EQ(for_crosses("2\n3 3 2\n3 4 1\n"), "AC");
  EXPECT_EQ(for_crosses("4\n3 4 1\n3 3 2\n3 3 1\n3 4 1\n"), "AC");
  EXPECT_EQ(verdict("crosses", "3 3\n...\n...\n...\n", "0\n"), "AC");
  EXPECT_EQ(verdict("crosses", "3 3\n...\n.*.\n...\n", "-1\n"), "AC");
}

TEST(CheckCrosses, NamesTheCrossAndItsFault) {
  EXPECT_EQ(
      for_crosses("2\n3 3 2\n3 4 2\n"),
      "out: line 3, column 1: cross 2 (row 3, column 4, size 2) covers the '.' at row 1, column 4");
  EXPECT_THAT(for_crosses("1\n2 2 1\n"), HasSubstr("covers the '.' at row 2, column 2"));
  EXPECT_THAT(for_crosses("1\n3 3 3\n"), HasSubstr("leaves the grid"));
  EXPECT_THAT(for_crosses("1\n3 3 4294967298\n"), HasSubstr("leaves the grid"));
  EXPECT_THAT(for_crosses("1\n3 3 0\n"), HasSubstr("sizes start at 1"));
  EXPECT_THAT(for_crosses("1\n0 3 1\n"), HasSubstr("centre outside the grid"));
  EXPECT_THAT(for_crosses("1\n3 99999999999999999999 1\n"), HasSubstr("centre outside the grid"));
  EXPECT_EQ(for_crosses("1\n3 3 x\n"),
            "out: line 2, column 5: expected a cross's size, found \"x\"");
}

TEST(CheckCrosses, NamesTheUncoveredStar) {
  EXPECT_EQ(for_crosses("1\n3 3 2\n"), "out: no cross covers the star at row 2, column 4");
  EXPECT_EQ(for_crosses("2\n3 3 1\n3 4 1\n"), "out: no cross covers the star at row 1, column 3");
}

TEST(CheckCrosses, HoldsTheCountToTheLines) {
  EXPECT_EQ(for_crosses("3\n3 3 2\n3 4 1\n"),
            "out: line 1, column 1: the output announces 3 crosses but prints 2");
  EXPECT_THAT(for_crosses("1\n3 3 2\n3 4 1\n"), HasSubstr("announces 1 cross but prints 2"));
  EXPECT_THAT(for_crosses("31\n"), HasSubstr("from 0 to N * M = 30"));
  EXPECT_THAT(for_crosses("-1\n"), HasSubstr("crosses can cover exactly the stars"));
  EXPECT_THAT(verdict("crosses", "3 3\n...\n...\n...\n", "-1\n"), HasSubstr("crosses can cover"));
  EXPECT_THAT(verdict("crosses", "3 3\n...\n.*.\n...\n", "-1\n2 2 1\n"),
              HasSubstr("expected the end of the output"));
}

}  // namespace
}  // namespace upsolve
