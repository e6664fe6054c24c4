// What is made of a function's statement. The statements are model-written, in the sites' forms.
#include <gmock/gmock.h>

#include "input/arguments/examples.hpp"
#include "input/arguments/model.hpp"

namespace upsolve::arguments {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

problem::Passages passages_with(const std::string& words) {
  return {{problem::Passage::Kind::prose, words}};
}

Model model_for(const std::string& words) {
  const StatedCalls stated = calls_in(passages_with(words)).value_or(StatedCalls());
  std::vector<std::string> inputs(stated.examples.size());
  std::ranges::transform(stated.examples, inputs.begin(), &problem::Example::input);
  return model_of(stated.call, inputs, passages_with(words));
}

std::string in_english(const std::string& story, const std::string& given,
                       const std::string& limits) {
  return story + "\nExample 1:\nInput: " + given + "\nOutput: 1\nConstraints:\n" + limits;
}

std::string in_korean(const std::string& names, const std::string& row, const std::string& limits) {
  return "solution 함수를 완성하세요.\n제한사항\n" + limits + "\n입출력 예\n" + names +
         "\tresult\n" + row + "\t1\n";
}

struct StatedRule {
  std::string statement;
  std::string legal;
  std::string illegal;
};

std::vector<StatedRule> stated_rules() {
  const std::string row = "1 <= a.length <= 9\n0 <= a[i] <= 10^5\n";
  const std::string korean_row = "1 ≤ a의 길이 ≤ 9\n0 ≤ a의 원소 ≤ 100,000\n";
  return {
      {in_english("", "a = [1,2]", row), "[100000]", "[100001]"},
      {in_english("", "a = [1,2], k = 1", row + "1 <= k <= a.length"), "[5,5] 2", "[5] 2"},
      {in_english("", "a = [1,2]", row + "All the values of a are unique."), "[3,1]", "[3,3]"},
      {in_english("", "a = [1,1,2]", row + "a is sorted in non-decreasing order."), "[3,3]",
       "[3,1]"},
      {in_english("You are given a sorted array a.", "a = [1,2]", row), "[1,3]", "[3,1]"},
      {in_english("", "a = [1,0]", row + "a is a permutation of its indices."), "[0,2,1]", "[0,2]"},
      {in_english("", "n = 2", "2 <= n <= 50\nn is even."), "50", "49"},
      {in_english("", R"(s = "ab")",
                  "1 <= s.length <= 5\ns consists of lowercase English letters."),
       R"("zzz")", R"("A")"},
      {in_english("You are given an m x n grid.", "g = [[0,1]]",
                  "1 <= m, n <= 5\ng[i][j] is either 0 or 1."),
       "[[1],[1]]", "[[1],[1,0]]"},
      {in_english("You are given a tree.", "n = 3, edges = [[0,1],[1,2]]",
                  "2 <= n <= 9\nedges.length == n - 1\nedges[i] = [u, v]\n0 <= u, v < n\nedges "
                  "represents a valid tree."),
       "3 [[0,2],[0,1]]", "3 [[0,1],[1,0]]"},
      {in_english("You are given a binary search tree.", "root = [2,1,3]",
                  "The number of nodes in the tree is in the range [1, 9].\n0 <= Node.val <= 9"),
       "[1,null,5]", "[1,5]"},
      {in_english("", R"(ops = ["++X","X--"])",
                  "1 <= ops.length <= 9\n"
                  R"(ops[i] will be either "++X", "X++", "--X", or "X--".)"),
       R"(["X++"])", R"(["X+X"])"},
      {in_korean("a", "[1, 2]", korean_row), "[100000]", "[100001]"},
      {in_korean("a", "[1, 2]", korean_row + "a에 중복된 원소는 없습니다."), "[3,1]", "[3,3]"},
      {in_korean("a", "[1, 2]", korean_row + "a는 오름차순으로 정렬되어 있습니다."), "[1,3]",
       "[3,1]"},
      {in_korean(
           "a", "[1, 2]",
           "a의 길이(N)는 1 이상 9 이하의 자연수이며, 항상 짝수로 주어집니다.\n0 ≤ a의 원소 ≤ 9"),
       "[3,1]", "[3]"},
      {in_korean("n", "6", "n은 6 이상 10만 이하인 자연수입니다.\nn은 6의 배수입니다."), "99996",
       "7"},
      {in_korean(
           "s", R"("ab")",
           "s는 길이 1 이상 5 이하인 문자열입니다.\ns는 알파벳 소문자로만 이루어져 있습니다."),
       R"("zzzzz")", R"("A")"},
      {in_korean("s", R"("AE")",
                 "s의 길이는 1 이상 5 이하입니다.\ns는 알파벳 대문자 'A', 'E', 'I'로만 이루어져 "
                 "있습니다."),
       R"("II")", R"("B")"},
      {in_korean("a\tb", "[1, 2]\t[3, 4]",
                 korean_row + "b의 길이는 a의 길이와 같습니다.\n0 ≤ b의 원소 ≤ 9"),
       "[1] [9]", "[1] [9,9]"}};
}

TEST(Arguments, KeepWhatTheStatementPromises) {
  for (const StatedRule& rule : stated_rules()) {
    SCOPED_TRACE(rule.statement);
    const Model model = model_for(rule.statement);
    EXPECT_THAT(model.unkept, IsEmpty());
    EXPECT_FALSE(model.inputs->violation_in("", tidied(rule.legal)).has_value());
    EXPECT_TRUE(model.inputs->violation_in("", tidied(rule.illegal)).has_value());
  }
}

TEST(Arguments, ThatAreMadeAreLegal) {
  for (const StatedRule& rule : stated_rules()) {
    SCOPED_TRACE(rule.statement);
    const Model model = model_for(rule.statement);
    algo::Random random(25);
    for (int size = 1; size <= 20; ++size) {
      const std::string made = model.inputs->maker->make_input({.size = size}, random).value_or("");
      EXPECT_FALSE(model.inputs->violation_in("", made).has_value()) << made;
    }
  }
}

TEST(Arguments, NameThePromisesThatTheyMayBreak) {
  EXPECT_THAT(model_for(in_english("", "n = 7", "1 <= n <= 9\nn is a lucky number.")).unkept,
              ElementsAre("n is a lucky number."));
  EXPECT_THAT(
      model_for(in_korean("n", "7", "1 ≤ n ≤ 9\n답이 없는 경우는 주어지지 않습니다.")).unkept,
      ElementsAre("답이 없는 경우는 주어지지 않습니다."));
  EXPECT_THAT(model_for(in_korean("n", "7", "n은 2 이상 9 이하이며, 항상 소수입니다.")).unkept,
              ElementsAre("n은 2 이상 9 이하이며, 항상 소수입니다."));
  EXPECT_TRUE(
      model_for(in_korean("n", "7", "1 ≤ n ≤ 9\n정답은 항상 int 범위입니다.")).has_small_result);
}

TEST(Arguments, DoubtWordsThatTheExamplesTakeFromAnotherList) {
  const std::string statement = in_korean("a\tb", "[ab, c, de, f]\t[f, de, ab]",
                                          "1 ≤ a의 원소의 길이 ≤ 9\n1 ≤ b의 원소의 길이 ≤ 9");
  EXPECT_THAT(model_for(statement).unkept, ElementsAre("b[i] ∈ a"));
  EXPECT_THAT(model_for(in_korean("a\tb", "[ab, c, de, f]\t[f, de, ab]", "")).unkept,
              ElementsAre("b[i] ∈ a"));
}

TEST(Arguments, StayWithinTheExamplesWhereNoLimitIsStated) {
  const Model model = model_for(in_english("", "n = 7", ""));
  EXPECT_THAT(model.guessed, ElementsAre("n"));
  EXPECT_TRUE(model.inputs->violation_in("", "8\n").has_value());
}

TEST(Arguments, AreReadFromANumberedTableWithoutQuotes) {
  const StatedCalls stated =
      calls_in(passages_with(in_korean("no\tnames\tn", "예1\t[ab, cd]\t1,000", "")))
          .value_or(StatedCalls());
  ASSERT_EQ(stated.examples.size(), 1);
  EXPECT_EQ(stated.examples[0].input, "[\"ab\",\"cd\"]\n1000\n");
}

}  // namespace
}  // namespace upsolve::arguments
