// Statements as browsers copy them: their formulas, and what they say of judging.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "input/inference/infer.hpp"
#include "input/inference/statement/judging.hpp"
#include "input/inference/statement/pattern.hpp"
#include "text/strings.hpp"

namespace upsolve::inference {
namespace {

problem::Passages as_prose(const std::string& statement) {
  return {{problem::Passage::Kind::prose, statement}};
}

StatedJudging judging_by(const std::string& statement) { return judging_in(as_prose(statement)); }

// A bar stands for a line break, in both.
Inference pasted_with(const std::string& input, const std::string& statement) {
  return infer({{"1.in", text::replaced(input, "|", "\n") + '\n'}},
               as_prose(text::replaced(statement, "|", "\n")));
}

std::string notes_of(const Inference& inference) {
  std::string all;
  for (const Message& guess : inference.guessed) all += guess.english + '\n';
  return all;
}

TEST(APastedStatement, HasItsSubscriptsAndPowersPutBack) {
  const std::string katex =
      "Join |N towns in a tree.|Constraints|2≤N≤2×10 |5| |1≤A |i|\u200B| ,B |i|\u200B| ≤N|"
      "1≤C |i|\u200B| ≤10 |9| |Input|It is in this format:||N|"
      "A |1|\u200B|  |B |1|\u200B|  |C |1|\u200B| |⋮|"
      "A |N−1|\u200B|  |B |N−1|\u200B|  |C |N−1|\u200B| |Output|Print it.";
  const std::string trimmed =
      text::replaced(text::replaced(text::replaced(katex, "\u200B", ""), " |", "|"), " |", "|");
  const std::string mathjax =
      "Constraints|2|≤|N|≤|2|×|10|5|1|≤|A|i|,|B|i|≤|N|1|≤|C|i|≤|10|9|Input|It is in this format:||"
      "N||A|1| |B|1| |C|1||⋮||A|N|−|1| |B|N|−|1| |C|N|−|1||Output|Print it.";
  const std::string bare =
      "Constraints|2≤N≤2×10|5|1≤A|i|,B|i|≤N|1≤C|i|≤10|9|Input|N|A|1| B|1| C|1|⋮|"
      "A|N−1| B|N−1| C|N−1|Output";
  for (const std::string& statement : {katex, trimmed, mathjax, bare}) {
    EXPECT_EQ(pasted_with("4|2 1 2|1 3 3|1 4 4", statement).format,
              "N in 2..2*10^5\ntree N, C in 1..10^9\n")
        << statement;
  }
}

TEST(APastedStatement, GivesOneFormatHoweverItsFormulasWereCopied) {
  for (const char* const statement :
       {"Input|The first line has nn (1≤n≤2⋅1051≤n≤2⋅105).|The second line has nn integers "
        "a1,a2,…,ana1,a2,…,an (−109≤ai≤109−109≤ai≤109).",
        "Input|The first line has nnn (1≤n≤2⋅1051 ≤ n ≤ 2·10^51≤n≤2⋅105).|The second line has nnn "
        "integers aia_iai\u200B (−109≤ai≤109-10^9 ≤ a_i ≤ 10^9−109≤ai\u200B≤109).",
        "input|standard input|output|standard output|Add them up.|Input|The first line has |n| (|1|"
        "≤|n|≤|2|⋅|10|5|).||The second line has |n| integers |a|1|,|…|,|a|n| "
        "(|−|10|9|≤|a|i|≤|10|9|).",
        "Constraints|1≤n≤2×10 |5| |−10 |9| ≤a |i|| ≤10 |9| |Input|n|a |1||  |a |2||  |… |a |n|| |",
        "입력 |첫째 줄에 |$n$이 주어진다. (|$1 ≤ n ≤ 2 × 10^5$)||둘째 줄에 |$n$개의 정수 |$a_i$가 "
        "주어진다. (|$-10^9 ≤ a_i ≤ 10^9$)",
        "입력|첫째 줄에 n(1 ≤ n ≤ 2×105)이 주어진다. 둘째 줄에 n개의 정수 ai가 주어진다. ai의 "
        "절댓값은 109 이하이다."}) {
    EXPECT_EQ(pasted_with("3|7 2 7", statement).format, "n in 1..2*10^5\na[n] in -10^9..10^9\n")
        << statement;
  }
}

TEST(APastedStatement, LimitsAValueThatHasNoName) {
  const std::string sizes = "입력|첫째 줄에 K(1 ≤ K ≤ 50)가 주어진다. 다음 K줄에 ";
  for (const char* const input : {"3|410|305|222", "4|41|305|22|7"}) {
    EXPECT_EQ(
        pasted_with(input, sizes + "끈의 길이가 있다. 길이는 5,000 이하의 자연수이다.").format,
        "K in 1..50\nrepeat K: X in 1..5000\n");
  }
  EXPECT_THAT(notes_of(pasted_with("3|110|101|111", sizes + "지도가 주어진다.")),
              ::testing::HasSubstr("S is taken for a row of digits"));
  EXPECT_EQ(pasted_with("3|1|2|3", sizes + "수가 주어진다. 수는 900 이하의 자연수이다.").format,
            "K in 1..50\nrepeat K: X in 1..900\n");
}

TEST(APastedStatement, HasItsUnusedLimitsQuoted) {
  for (const std::string limit : {"The answer R fits, as R <= 77.", "At most half are zeros."}) {
    EXPECT_THAT(notes_of(pasted_with("3|7 2 7", "Input|N|A_1 ... A_N|Limits|1 <= N <= 9|" + limit)),
                ::testing::HasSubstr(limit));
  }
}

TEST(APastedStatement, GivesTheTimeAndTheMemory) {
  const char* const sweas =
      "시간 : 10개 테스트케이스를 합쳐서 C의 경우 1초 / Java의 경우 2.5초\n메모리 : 힙 512MB 이내";
  for (const char* const statement :
       {"time limit per test2.5 seconds\nmemory limit per test512 megabytes",
        "time limit per test\n2.5 seconds\nmemory limit per test\n512 megabytes",
        "Time Limit: 2.5 sec / Memory Limit: 512 MiB", "Time limit 2500 ms\nMemory limit 524288 KB",
        "시간 제한\t메모리 제한\t제출\n2.5 초 (추가 시간 없음)\t512 MB\t997", sweas}) {
    EXPECT_EQ(judging_by(statement).seconds, 2.5) << statement;
    EXPECT_EQ(judging_by(statement).memory_mb, 512) << statement;
  }
  EXPECT_FALSE(judging_by("Each quiz has a time limit 5 seconds long.").seconds);
}

TEST(APastedStatement, GivesTheTolerance) {
  for (const char* const statement :
       {"Its absolute or relative error must not exceed 10−6.", "An error of 1e-6 is allowed.",
        "1≤A \ni\n\n ≤9\nThe absolute or relative error may be at most \n10 \n−6\n .",
        "절대/상대 오차는 10⁻⁶까지 허용한다.", "오차가 0.000001 이하이면 정답이다."}) {
    EXPECT_EQ(judging_by(statement).absolute_tolerance, 1e-6) << statement;
    EXPECT_EQ(judging_by(statement).relative_tolerance, 1e-6) << statement;
  }
  EXPECT_FALSE(judging_by("절대 오차는 10-2까지 허용한다.").relative_tolerance);
  EXPECT_FALSE(judging_by("If it is less than 10-6, print 0.").absolute_tolerance);
}

TEST(APastedStatement, FreesTheLetterCaseOnlyOfTheOutput) {
  EXPECT_TRUE(
      judging_by("You can output the answer in any case (upper or lower).").allows_any_case);
  EXPECT_TRUE(judging_by("The judge is case-insensitive.").allows_any_case);
  EXPECT_FALSE(judging_by("In any case, print YES or NO.").allows_any_case);
  EXPECT_FALSE(judging_by("단, 대소문자를 구분하지 않는다. 대문자로 출력한다.").allows_any_case);
}

TEST(APastedStatement, AllowsManyAnswersUnlessItChoosesOne) {
  for (const std::string sentence :
       {"If there are several, print any of them.", "Any valid order will be accepted.",
        "You may print the edges in any order.", "답이 여러 가지이면 아무거나 출력한다.",
        "경로가 여러 개인 경우 그중 하나만 출력한다."}) {
    EXPECT_EQ(judging_by("Find it. " + sentence).many_answers, sentence);
  }
  for (const char* const sentence :
       {"If there are several, print the smallest.", "Do not print any extra spaces.",
        "여러 개이면 사전 순으로 가장 앞서는 것 하나를 출력한다.",
        "없으면 아무것도 출력하지 않는다."}) {
    EXPECT_FALSE(judging_by(sentence).many_answers) << sentence;
  }
}

// So every test that reads a statement also checks the examples of the patterns that it uses.
TEST(AStatementsPattern, RefusesAnExampleThatIsNotTrue) {
  EXPECT_TRUE(Pattern("a+", "baab").is_in("a"));
  EXPECT_THROW(Pattern("a+", "b"), std::logic_error);
  EXPECT_EQ(respelt_by({{"(a)+", "$1", {"baab", "bab"}}}, "aaa"), "a");
  EXPECT_THROW(Respelling("(a)+", "$1", {"baab", "bb"}), std::logic_error);
}

}  // namespace
}  // namespace upsolve::inference
