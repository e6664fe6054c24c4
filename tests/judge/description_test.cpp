#include "input/description/description.hpp"
#include "input/description/model.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "text/strings.hpp"

namespace upsolve::description {
namespace {

using problem::Cases;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using Numbers = std::vector<Number>;
using Pair = std::pair<const char*, const char*>;

std::set<std::string> inputs_of(std::string_view description) {
  const problem::InputModel format = model_of("format", description);
  algo::Random random(1);
  std::set<std::string> inputs;
  for (int i = 0; i < 300; ++i) {
    inputs.insert(format.maker->make_case(i % format.maker->families, random, 4));
  }
  return inputs;
}

Cases cases_of(std::string_view description, std::string_view input) {
  text::Source source = text::Source::from_bytes("1.in", input);
  return model_of("format", description).cases_of(source);
}

template <class Work>
std::string error_of(const Work& work) {
  try {
    work();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

TEST(Format, MakesEveryInputOfASmallDescriptionAndNoOther) {
  EXPECT_THAT(inputs_of("L R\n1 <= L < R <= 3"), ElementsAre("1 2\n", "1 3\n", "2 3\n"));
  EXPECT_THAT(inputs_of("X in -0.1..0.1"), ElementsAre("-0.1\n", "0.0\n", "0.1\n"));
  EXPECT_THAT(inputs_of("N in {2, 0}\nA[N] in N..N"), ElementsAre("0\n\n", "2\n2 2\n"));
  EXPECT_THAT(inputs_of("tree 3 rooted ordered"),
              ElementsAre("1 2\n1 3\n", "1 2\n2 3\n", "1 3\n1 2\n", "2 3\n1 2\n"));
  EXPECT_THAT(inputs_of("repeat 1..2: X in 7..7\n\"the end\""),
              ElementsAre("7\n7\nthe end\n", "7\nthe end\n"));
  EXPECT_THAT(inputs_of("S: string 1..2 of 가\nK in |S|..len(S)"),
              ElementsAre("가\n1\n", "가가\n2\n"));
}

TEST(Format, LeavesNothingOfALineThatCameToADeadEnd) {
  EXPECT_THAT(inputs_of("repeat 1:\n  one of:\n    A[3] in 1..2 distinct\n    X in 7..7"),
              ElementsAre("7\n"));
}

TEST(Format, TakesOnlyAPlainDecimalForOne) {
  EXPECT_THAT(inputs_of("P\n0 < P < 0.2"), ElementsAre("0.1\n"));
  EXPECT_THAT(inputs_of("N in 25..2.5*10"), ElementsAre("25\n"));
}

TEST(Format, TellsCommasApart) {
  EXPECT_THAT(inputs_of("N (1,500 <= N <= 1,500), M in [100,100], K in [2,000, min(2,000, 3e3)]"),
              ElementsAre("1500 100 2000\n"));
  EXPECT_THAT(inputs_of("A, B in 1..2\n1 <= A, B >= 2"), ElementsAre("1 2\n", "2 2\n"));
}

TEST(Format, KnowsTheLengthOfAStringThatHasOneWritten) {
  EXPECT_THAT(inputs_of("N\nS: string N of a\nrepeat 1: K in |S|..2\n2 <= |S| <= 2"),
              ElementsAre("2\naa\n2\n"));
}

TEST(Format, DoesArithmeticAsAStatementDoes) {
  for (const auto& [formula, value] :
       std::initializer_list<Pair>{{"2*10^5", "200000"},
                                   {"2 × 10⁵", "200000"},
                                   {"2e5", "200000"},
                                   {"200,000", "200000"},
                                   {"$2 \\cdot 10^{5}$", "200000"},
                                   {"2**3^2", "512"},
                                   {"-2^2", "-4"},
                                   {"N(N-1)/2", "21"},
                                   {"2N + 1", "15"},
                                   {"min(N, 9, 3) - max(1, N)", "-4"},
                                   {"-N % 4", "1"},
                                   {"(10^18 + N) * (10^18 + 1) % 1000", "7"},
                                   {"-3^70 % (N + 3)", "1"},
                                   {"|3 - N|", "4"},
                                   {"10^18 + 1", "1000000000000000001"},
                                   {"gcd(N, 21) * sqrt(16)", "28"}}) {
    EXPECT_THAT(inputs_of(text::format("N in 7..7\nX\nX = {}", formula)),
                ElementsAre(text::format("7\n{}\n", value)));
  }
}

TEST(Format, TakesManySpellingsOfOneInput) {
  const std::set<std::string> expected = inputs_of("N in 1..2, M in 1..2\nA[N] in 0..1 sorted");
  EXPECT_EQ(expected.size(), 10);
  for (const char* description :
       {"N M\nA[N]\n1 <= N, M <= 2\n0 <= A[i] <= 1\nA is non-decreasing",
        "- 1 ≤ N ≤ 2\n- 2 ≥ M > 0.\n\nN M  # sizes\nA[N]\n0 ≤ Ai < 2\nsorted A",
        "N, M: 1~2\nA[N]: sorted int [0, 1]", "N = 1..2 M = 1 to 2;\nA[N] ∈ {1, 0}, ascending",
        "N (1 <= N <= 2) M (1 <= M <= 2)\nA[N] sorted where 0 <= A_i and A_i <= 1",
        "  N M in 1..2\n  A[N] 0...1 Sorted // values"}) {
    EXPECT_EQ(inputs_of(description), expected) << description;
  }
}

TEST(Format, KeepsAConstraintToItsOwnBlock) {
  EXPECT_THAT(inputs_of("repeat 1:\n  X, Y in 1..2\n  X < Y\nrepeat 1: X, Y in 1..2, X > Y"),
              ElementsAre("1 2\n2 1\n"));
}

TEST(Format, SaysWhereADescriptionIsWrongAndWhy) {
  for (const auto& [description, message] : std::initializer_list<Pair>{
           {"", "line 1, column 1: no line of the input"},
           {"N in 1..", "line 1, column 9: expected a number or a name, found the end"},
           {"N in 1-5", "line 1, column 9: expected \"..\""},
           {"N in 1..5\nA[n] in 1..5", "line 2, column 3: unknown name \"n\"; did you mean N?"},
           {"길이 in 1..5, B in 1..K", "line 1, column 21: unknown name \"K\""},
           {"N M\n1 <= N <= 5\nM >= 0", "line 1, column 3: M has no upper limit"},
           {"N in 5..1", "line 1, column 1: no value of N keeps its limits"},
           {"N in 1..10^19", "line 1, column 1: N may not fit in 64 bits"},
           {"N in 1..5\nN in 1..3", "line 2, column 1: N is already on line 1"},
           {"N K in 0..N", "line 1, column 1: this range is also for N"},
           {"N in 1..5\nrepeat N:\nX in 1..5", "line 2, column 1: indent the lines"},
           {"N in 1..5\n  X in 1..5", "line 2, column 3: this line is not indented like"},
           {"N in 1..5\nrepeat N: X[i] in 1..5", "line 2, column 13: brackets hold a length"},
           {"repeat 3: X, Y in 1..5 distinct", "line 1, column 24: for several names"},
           {"X in 1..5 distinct", "line 1, column 11: this is for an array"},
           {"A1 A2 ... AN", "line 1, column 7: write `A[N]`"},
           {"grid 2 2 of . #", "line 1, column 13: expected letters such as a-z"},
           {"S: string 2 of \"ab", "line 1, column 16: this quote is not closed"},
           {"cases 1..5: X in 1..5", "line 1, column 7: a count that is in the input"},
           {"tree 3 weighted", "line 1, column 8: give the weight a name"},
           {"N in 1..5\nsum N <= 3", "line 2, column 5: a sum is over an array or a repeat"},
           {"N in 2..5\ntree N: U V", "line 2, column 9: an edge's two ends are there already"},
           {"A[3] in 1..2 distinct", "line 1, column 1: no input was found"},
           {"A[10^9] in 1..2", "line 1, column 1: every input would have more than"},
           {"X in 1..5 \x1B", R"(line 1, column 11: expected a name, found "\x1B")"}}) {
    EXPECT_THAT(error_of([text = description] { model_of("a.txt", text); }),
                HasSubstr(std::string("a.txt: ") + message));
  }
}

TEST(Format, RefusesWhatItWouldOtherwiseMisread) {
  for (const auto& [description, message] : std::initializer_list<Pair>{
           {"A[3] in 1..5\nA[i] <= A[j]", "line 2, column 11: a rule can tie a value to its"},
           {"A[3] in 1..5\nA_i != A_j", "a rule can tie a value to its"},
           {"A[3] in 1..5\nB[3] in 1..5\nA[i] < B[j]", "line 3, column 3: a rule can tie"},
           {"A[3] in 1..5\nA[i] <= A[3]", "a rule can tie"},
           {"A[3] in 1..5\nA[2i] = 1", "line 2, column 3: expected a subscript such as"},
           {"A[3] in 1..5\nA[0] = 1", "line 2, column 3: places count from 1"},
           {"N in 1..5\nA[N] in 1..5\nA[N+1] = 1", "line 3, column 3: this is past the last"},
           {"A[3] in 1..5\nA[i][i] = 1", "line 2, column 1: A has 2 subscripts here"},
           {"A[3][3] in 1..5\nA[1] = 1", "line 2, column 1: A has 1 subscripts here"},
           {"A[3][3] in 1..5\nA[i][i] = 0", "line 2, column 1: this is outside the range of A"},
           {"A[3][3] in 0..1 with 1 \"2\"", "line 1, column 24: this is outside the range"},
           {"A[3][3] in 1..5\nsum A[i][i] = 4", "line 2, column 5: a sum is over a whole array"},
           {"A[3][3] in 1..5\nsum A[i] = 9", "line 2, column 5: a sum is over a whole array"},
           {"A[3] in 1..5\nsum A % 2 = 0", "line 2, column 5: the remainder of a sum"},
           {"repeat 3: X, Y in 1..9\nY[i] < X[i+1]", "line 2, column 8: another row of X"},
           {"A[3] in 1..5\nborder of A = 1", "line 2, column 11: only a grid has a border"},
           {"A[3] in 1..5 sorted decreasing increasing", "column 32: this is against the order"},
           {"W[3]: string 2 of a-z sorted", "line 1, column 23: words cannot be put in order"},
           {"S: string 2 of a-z\n1 <= S <= 9", "S holds letters and not numbers"},
           {"S: string 2 of 0-9\nS <= 10^9", "this would limit each digit of S"},
           {"S: string 2 of a-z even", "line 1, column 20: only a number is even"},
           {"S: string 2 of a-z\nS[1] = \"0\"", "line 2, column 8: \"0\" is not among"},
           {"C: letter of a-c, D: letter of b-d, C != D", "listed alike"},
           {"N in 1..99\nlen(N) = 2", "line 2, column 5: only a string or an array has a length"},
           {"S: string 2 of binary", "line 1, column 16: unknown letters \"binary\""},
           {"S: string 2 of A-z", "line 1, column 16: unknown letters"},
           {"grid 2 2 of 0-100", "line 1, column 13: unknown letters"},
           {"S: string 2 of 0, 1", "line 1, column 19: write the letters together"},
           {"S: string 3 of ab with 1 \"SG\"", "line 1, column 26: count one letter at a time"},
           {"C in {a-z}", "line 1, column 7: expected a word or a number in full"},
           {"N in 2..9, K in 1..N // 2", "line 1, column 22: `//` starts a comment"},
           {"A[3] in 1..100 -1", "line 1, column 16: put a comma before a negative number"},
           {"graph 3 2 simple multi", "line 1, column 11: another word on this line"},
           {"graph 3 2 bipartite, W in 1..9", "line 1, column 11: unknown word \"bipartite\""},
           {"N in 1..9 squarefree, K in 1..9", "line 1, column 11: unknown word \"squarefree\""},
           {"prime N in 2..9", "line 1, column 1: unknown word \"prime\""},
           {"A[3] in 1..9\nA is unimodal", "line 2, column 6: unknown word \"unimodal\""},
           {"even N in 2..9", "line 1, column 1: write \"even\" after"},
           {"sorted string 3 of a-z", "line 1, column 1: write \"sorted\" after"},
           {"L in 1..3\nrepeat 2: S: string L of a\nsum len(S) <= 4", "all have one length"}}) {
    EXPECT_THAT(error_of([text = description] { model_of("a.txt", text); }), HasSubstr(message))
        << description;
  }
}

TEST(Format, GivesASubscriptItsMeaning) {
  EXPECT_THAT(inputs_of("A[3] in 1..3\nA[i] < A[i+1]"), ElementsAre("1 2 3\n"));
  EXPECT_THAT(inputs_of("A[2] in 1..2 increasing\nG[2][2] in A[i]..A[i]"),
              ElementsAre("1 2\n1 1\n2 2\n"));
  EXPECT_THAT(inputs_of("A[2] in 5..6 increasing\nK in 1..2, V in A[K]..A[K]"),
              ElementsAre("5 6\n1 5\n", "5 6\n2 6\n"));
  EXPECT_THAT(inputs_of("A[1][2] in 1..2 increasing\nB[1][2] in 0..9\nB[i][j] = 2A[i][j]"),
              ElementsAre("1 2\n2 4\n"));
  EXPECT_THAT(inputs_of("A[2]\ni j\n7 <= A[i] <= 7\n1 <= i < j <= 2"), ElementsAre("7 7\n1 2\n"));
  EXPECT_THAT(inputs_of("A[2]\n7 <= A_i <= 7 (1 <= i <= 2)"), ElementsAre("7 7\n"));
  EXPECT_THAT(inputs_of("repeat 2: X in 1..2\nX[1] = 2, X[i] != X[i-1]"), ElementsAre("2\n1\n"));
  EXPECT_THAT(inputs_of("S: string 3 of 01 palindrome\nS[1] != \"0\""),
              ElementsAre("101\n", "111\n"));
  EXPECT_THAT(inputs_of("grid 3 3 of \".#\" with border \"#\", 1 \"S\""),
              ElementsAre("###\n#S#\n###\n"));
  EXPECT_THAT(inputs_of("grid 1 3 of \".\" with 1 \"S\", 1 \"E\"\ngrid[1][3] = \"E\""),
              ElementsAre(".SE\n", "S.E\n"));
}

TEST(Format, KeepsRulesThatAreEasilyLost) {
  EXPECT_THAT(inputs_of("A[2] in 1..2 increasing sorted"), ElementsAre("1 2\n"));
  EXPECT_THAT(inputs_of("A[1..9] in 7..7\nlen(A) <= 2"), ElementsAre("7\n", "7 7\n"));
  EXPECT_THAT(inputs_of("S: string 2 of 1-9\nsum S = 3"), ElementsAre("12\n", "21\n"));
  EXPECT_THAT(inputs_of("N in 0..1\nA[N] in 1..N"), ElementsAre("0\n\n", "1\n1\n"));
  EXPECT_THAT(inputs_of("repeat 2 distinct:\n  one of:\n    \"a\"\n    \"b\""),
              ElementsAre("a\nb\n", "b\na\n"));
  EXPECT_THAT(inputs_of("repeat 2:\n  one of:\n    1 X\n    2 X\n1 <= X <= 9\nsum X <= 2"),
              ElementsAre("1 1\n1 1\n", "1 1\n2 1\n", "2 1\n1 1\n", "2 1\n2 1\n"));
}

TEST(Format, SaysWhichRuleAnInputBreaks) {
  for (const auto& [description, input, said] : std::initializer_list<std::array<const char*, 3>>{
           {"repeat 1..5: A, B in 0..9\n0 0", "1 2\n0 0\n", "valid"},
           {"A[1..5] in 0..9, K in 0..9", "1 2 3\n", "valid"},
           {"P[3] in 0.0..1.0\nsum P = 0.6", "0.1 0.20 0.3", "valid"},
           {"N in 1..10^9\ngraph 2N 1\nN < 9", "8\n1 16", "valid"},
           {"P in 0.0..1.0", "0.15", "column 1: \"0.15\" is not among the values of P"},
           {"N in 1..9", "99999999999999999999", "is not among the values of N"},
           {"N, M in 1..9", "1\n2", "line 1, column 2: the description has more values"},
           {"N in 1..9\nM in 1..9", "1 2", "line 1, column 3: expected the end of the line"},
           {"grid 2 2 of ab", "aba\nb", "line 1, column 3: expected only 2 letters"},
           {"S: string 1..3 of ab", "abab", "|S| is 4, against line 1"},
           {"S: string 1..3 of ab", "ax", "column 2: \"x\" is not among"},
           {"A[3] in 1..9 distinct", "1 2 1", "column 5: A[3] is 1, like an earlier value"},
           {"A[3] in 1..9 sorted", "1 3 2", "column 5: A[3] is 2, which is out of order after 3"},
           {"S: string 2 of \"()\" balanced", "((", "a bracket is left open"},
           {"repeat 2 distinct: X, Y in 1..2", "1 2\n1 2", "line 2, column 1: this is like an"},
           {"A[2] in 1..9\nsum A < 9", "4 5", "the sum is 9, against line 2"},
           {"A[2] in 1..9 with 1 \"2\"", "2 2", "the count of \"2\" is 2"},
           {"tree 4", "1 2\n2 3\n3 1", "line 3, column 1: this edge closes a cycle"},
           {"graph 4 3 connected", "1 2\n2 3\n3 1", "not connected"},
           {"graph 3 3 dag", "1 2\n2 3\n3 1", "has a cycle"}}) {
    const std::optional<Finding> found = model_of("format", description).violation_in("in", input);
    EXPECT_THAT(found ? found->message().english : "valid", HasSubstr(said)) << description;
  }
}

TEST(Format, MakesAnInputAtItsLimits) {
  for (const char* description :
       {"N in 1..5000\nA[N] in 1..6000 distinct",
        "M, N in 1..50, K in 1..2500\nrepeat K distinct: X in 0..M-1, Y in 0..N-1",
        "N in 1..60, M in 0..10^5\ngraph N M connected",
        "R, C in 3..90\ngrid R C of \".#\" with border \"#\" and 1 \"S\"",
        "N in 1..3000, Q in 1..2000\nrepeat Q distinct: U, V in 1..N, U != V",
        "T in 1..1\ncases T:\n  N in 1..10^5 odd\n  A[N] in 1..9\nsum N <= 3000"}) {
    const problem::InputModel model = model_of("format", description);
    algo::Random random(1);
    const problem::Recipe recipe{model.maker->families - 1, model.maker->max_size,
                                 problem::Recipe::Fill::full};
    const std::string input = model.maker->make_input(recipe, random).value_or("");
    EXPECT_FALSE(model.violation_in("in", input)) << description;
    for (const auto& extent : model.extents_of(input).value_or(std::vector<problem::Extent>())) {
      EXPECT_GE(extent.largest, extent.limit - 1) << extent.name.english << " in " << description;
    }
  }
}

TEST(Format, HasCasesOnlyIfAnyOfThemMakeAnInput) {
  const auto has_cases = [](std::string_view text) { return model_of("", text).has_case_count(); };
  EXPECT_TRUE(has_cases("Q in 1..9\ncases Q: X in 1..9"));
  EXPECT_TRUE(has_cases("t in 1..9\nrepeat t: X in 1..9\n1 <= sum X <= 20"));
  EXPECT_FALSE(has_cases("N in 1..9\nrepeat N: X in 1..9"));
  EXPECT_FALSE(has_cases("T in 2..9\ncases T: X in 1..9"));
  EXPECT_FALSE(has_cases("T in 1..9\ncases T: X in 1..T"));
  EXPECT_FALSE(has_cases("T in 1..9\ncases T: X in 1..9\nsum X = 9"));
}

TEST(Format, CutsATestIntoCasesWhateverItsRanges) {
  const char* const description =
      "T in 1..2\ncases T:\n  N in 0..2\n  A[N] in 1..2\n  S: string 1..3 of a-z";
  EXPECT_THAT(
      cases_of(description, "3\r\n3\r\n7 8  9 \r\nabcde\r\n0\n\nx\n1\n99999999999999999999\ny"),
      ElementsAre("3\n7 8  9 \nabcde\n", "0\n\nx\n", "1\n99999999999999999999\ny\n"));
  EXPECT_EQ(error_of([&] { cases_of(description, "1\n2\n7 x\n"); }),
            "1.in: line 3, column 3: \"x\" does not fit the description's line 4, column 3");
  EXPECT_THAT(error_of([&] { cases_of(description, "1\n0\n\nx\n5\n"); }),
              HasSubstr("line 5, column 1: the description has ended"));
  EXPECT_THAT(error_of([&] { cases_of(description, "1\n999999999999999\n1"); }),
              HasSubstr("line 3, column 2: the end does not fit"));
}

// Takes the first neighbour that still fails, for as long as there is one.
template <class Fails>
std::string shrunk(std::string_view description, std::string input, const Fails& fails) {
  const problem::InputModel format = model_of("format", description);
  const auto first_failing = [&]() -> std::optional<std::string> {
    for (const algo::Pass<std::string>& pass : format.smaller(input)) {
      for (std::size_t i = 0; i < pass.count; ++i) {
        std::optional<std::string> next = pass.make(i);
        if (!next) continue;
        Numbers numbers;
        for (const std::string_view word : text::words_of(*next)) {
          numbers.push_back(std::stoll(std::string(word)));
        }
        if (fails(numbers)) return next;
      }
    }
    return std::nullopt;
  };
  while (const std::optional<std::string> next = first_failing()) input = *next;
  return input;
}

TEST(Format, ShrinksToTheEdgeOfAFault) {
  EXPECT_EQ(shrunk("N in 1..9\nA[N] in 1..10^9", "3\n5 987654321 70\n",
                   [](const Numbers& all) { return std::ranges::max(all) > 46340; }),
            "1\n46341\n");
  EXPECT_EQ(shrunk("A, B in 1..10^9", "123456796 123456789\n",
                   [](const Numbers& all) { return all[0] - all[1] == 7; }),
            "8 1\n");
}

TEST(Format, KeepsAPlaceWithWhatItPointsAt) {
  EXPECT_EQ(shrunk("N in 1..9\nA[N] in 1..9\nK in 1..N", "6\n1 2 3 7 4 5\n4\n",
                   [](const Numbers& all) { return all[all.back()] == 7 && all.back() < all[0]; }),
            "2\n7 1\n1\n");
}

TEST(Format, KeepsTheShapeOfATreeAndTheOrderOfAPermutation) {
  const auto has_fork = [](const Numbers& all) {
    return std::ranges::any_of(
        all, [&](Number it) { return std::count(all.begin() + 1, all.end(), it) > 2; });
  };
  EXPECT_EQ(shrunk("N in 1..9\ntree N", "8\n1 2\n2 8\n8 3\n3 4\n8 5\n5 6\n6 7\n", has_fork).size(),
            14);
  const auto falls_twice = [](const Numbers& all) {
    return all.size() > 3 && all[1] > all[2] && all[2] > all[3];
  };
  EXPECT_EQ(shrunk("N in 1..9\npermutation N", "7\n6 4 2 7 1 3 5\n", falls_twice), "3\n3 2 1\n");
}

}  // namespace
}  // namespace upsolve::description
