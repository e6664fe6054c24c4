#include "judge/stray_lines.hpp"

#include <gtest/gtest.h>

#include "text/strings.hpp"

namespace upsolve::judge {
namespace {

std::string stray(std::string_view output, std::string_view expected) {
  const auto is_right = [&](std::string_view rest) {
    return text::words_of(rest) == text::words_of(expected);
  };
  return first_stray_line(output, expected, is_right).value_or("none");
}

TEST(StrayLines, AreFoundAnywhere) {
  EXPECT_EQ(stray("a\n#1 5\n#2 -1\n", "#1 5\n#2 -1\n"), "a");
  EXPECT_EQ(stray("#1 5\n\n3 4\n#2 -1\nb\n", "#1 5\n#2 -1\n"), "3 4");
  EXPECT_EQ(stray("#1 5\n3 4 #2 -1\n", "#1 5\n#2 -1\n"), "3 4 ");
}

TEST(StrayLines, ThatLookLikeAnswersAreFoundIfTheyComeFirst) {
  EXPECT_EQ(stray("7\n1\n2 2 1\n", "1\n2 2 1\n"), "7");
}

TEST(StrayLines, DoNotExcuseAWrongAnswer) {
  EXPECT_EQ(stray("a\n#1 6\n", "#1 5\n"), "none");
  EXPECT_EQ(stray("", "#1 5\n"), "none");
}

}  // namespace
}  // namespace upsolve::judge
