// What is inferred from inputs alone, and from a statement beside them.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "input/description/model.hpp"
#include "input/inference/infer.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::inference {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;
using Texts = std::vector<std::string>;

// A bar stands for a line break.
Inference inferred_from(const Texts& inputs, const std::string& statement = "") {
  std::vector<Example> examples;
  examples.reserve(inputs.size());
  for (const std::string& input : inputs) {
    examples.push_back({"1.in", text::replaced(input, "|", "\n") + '\n'});
  }
  problem::Passages passages;
  if (!statement.empty()) passages.push_back({problem::Passage::Kind::prose, statement});
  return infer(examples, passages);
}

std::string guesses_in(const Inference& inference) {
  std::string all;
  for (const Message& guess : inference.guessed) all += guess.english + '\n';
  return all;
}

bool allows(const Inference& inference, const std::string& input) {
  try {
    return !description::model_of("", inference.format)
                .violation_in("", text::replaced(input, "|", "\n"));
  } catch (const InputError&) {
    return false;
  }
}

struct Trial {
  const char* name;
  Texts inputs;
  std::string statement;
  Texts allowed;
  Texts forbidden;
};

std::ostream& operator<<(std::ostream& out, const Trial& trial) { return out << trial.name; }

const std::vector<Trial>& trials() {
  static const std::vector<Trial> kAll = {
      {"Array",
       {"3|55 10 55", "5|70 21 90 21 40"},
       "",
       {"4|90 10 10 33"},
       {"4|90 10 10", "3|91 10 10", "3|9 10 10", "6|10 10 10 10 10 10"}},
      {"Permutation",
       {"4|2 4 1 3", "6|6 1 5 2 4 3"},
       "",
       {"5|5 3 1 2 4"},
       {"4|2 2 1 3", "4|5 4 1 3"}},
      {"Sorted",
       {"4|20 30 30 70", "6|10 10 40 60 80 90"},
       "",
       {"4|10 10 10 90"},
       {"4|30 20 30 70"}},
      {"Tree",
       {"4|2 1|2 3|4 2", "6|1 2|3 1|3 4|5 4|4 6"},
       "",
       {"5|5 1|1 2|3 1|4 3"},
       {"4|1 2|2 3|3 1"}},
      {"ConnectedGraph",
       {"4 4|1 2|3 2|3 4|4 1", "6 7|1 2|3 1|3 4|5 4|4 6|2 6|2 3"},
       "",
       {"5 5|5 1|1 2|3 1|4 3|2 4"},
       {"6 6|1 2|2 3|3 1|4 5|5 6|6 4", "4 4|1 2|2 3|3 4|4 4"}},
      {"Ranges",
       {"5 4|1 5|2 2|2 5|4 4", "4 3|1 4|3 3|1 2"},
       "",
       {"5 4|1 5|3 4|3 3|2 4"},
       {"5 4|1 5|4 3|3 3|2 4"}},
      {"Grid",
       {"3 4|S..#|.#..|#..E", "4 3|.#E|...|#S.|..#"},
       "",
       {"3 3|#.S|...|E.#"},
       {"3 3|#.S|.S.|E.#", "3 3|#.S|.x.|E.#", "3 3|#.S|....|E.#"}},
      {"Triangle",
       {"4|70|30 80|80 10 10|20 70 40 40", "2|10|20 20"},
       "",
       {"3|10|80 20|30 30 10"},
       {"3|10 10|80 20|30 30"}},
      {"Queries",
       {"6|push 15|pop|push 40|size|push 22|pop"},
       "",
       {"6|size|size|push 30|pop|pop|pop"},
       {"6|size 20|size|push 30|pop|pop|pop"}},
      {"Sentinel",
       {"2|30 10|3|50 20 20|4|10 90 40 10|0"},
       "",
       {"3|10 10 20|0"},
       {"3|10 10 20", "0||0"}},
      {"EndOfFile",
       {"15 20|35 10|20 25|30 30|10 45", "12 11|35 10|20 25"},
       "",
       {"20 20|15 40"},
       {"20 20 20"}},
      {"Decimals", {"3|0.25|1.50|0.25"}, "", {"3|0.75|1.25|0.75"}, {"3|0.75|1.51|0.75"}},
      {"Korean",
       {"3 2|5 1 5"},
       "입력\n첫째 줄에 수의 개수 N(1 ≤ N ≤ 100,000)과 K(1 ≤ K ≤ N)가 주어진다. 둘째 줄에 N개의 "
       "수가 주어진다. 수는 1,000 이하의 자연수이다.\n출력\n답은 7 이하이다.",
       {"4 4|1000 1 1 9", "1 1|8"},
       {"2 3|1 1", "2 1|1001 1", "2 1|0 1"}},
      {"FormatBlock",
       {"2 2|1 2|3 4"},
       "Constraints\n1 ≤ N, M ≤ 50\n0 ≤ A_i, B_i ≤ 10^9\n"
       "Input\nN M\nA_1 A_2 ... A_N\nB_1 B_2 ... B_M",
       {"3 1|0 1000000000 0|5"},
       {"1 3|0 1000000000 0|5", "1 1|1000000001|5"}},
      {"ArrayThatStartsWithItsLength",
       {"5|5 4 3 2 1|0 1 2 3 4"},
       "Input\nN\na_0 ... a_{N-1}\nb_0 ... b_{N-1}\nLimits\n1 <= N <= 9\n0 <= a_i, b_i < 9",
       {"2|8 8|0 7"},
       {"2|8 8"}},
      {"BlockWithFormula",
       {"2|4 1 4"},
       "Input\nN\na_1 a_2 ... a_{2N-1}\nLimits\n1 <= N <= 9\n1 <= a_i <= 9",
       {"3|1 9 9 4 5", "1|7"},
       {"3|1 9 9 4"}},
      {"PastedFromCodeforces",
       {"2|3|1 2 1|1|7"},
       "Input\nThe first line contains the number of test cases 𝑡\n (1≤𝑡≤104\n).\nThe first line "
       "of each test case contains an integer 𝑛\n (1≤𝑛≤2⋅105\n).\nThe second line contains 𝑛\n "
       "integers 𝑎1,𝑎2,…,𝑎𝑛\n (1≤𝑎𝑖≤109\n).\nIt is guaranteed that the sum of 𝑛\n over all test "
       "cases does not exceed 5.",
       {"2|4|1000000000 1 1 1|1|3"},
       {"1|1|1000000001", "2|3|1 1 1|3|1 1 1"}},
      {"Chain",
       {"5 2|1 3|2 2"},
       "Input\nN Q\nL_1 R_1\n:\nL_Q R_Q\nConstraints\n1 <= N, Q <= 100\n1 <= L_i <= R_i <= N",
       {"9 1|9 9", "9 2|1 9|4 5"},
       {"9 1|5 4", "9 1|5 10"}},
      {"PowerOfTwo",
       {"4|7 1 7 3"},
       "입력\n첫째 줄에 N(1 ≤ N ≤ 64)이 주어진다. N은 2의 제곱수이다. 둘째 줄에 N개의 정수 "
       "A(1 ≤ A ≤ 9)가 주어진다.",
       {"2|9 9"},
       {"3|7 1 7"}},
      {"DistinctNames",
       {"3|alice|bob|carol"},
       "Input\nThe first line has N (1 <= N <= 9). The next N lines have a name each.",
       {"2|label|cool"},
       {"2|alice|alice"}},
      {"NameThatIsAKeyword",
       {"2 3|1 2 3|4 5 6", "1 2|7 9"},
       "Input\nThe first line has N and M (1 <= N, M <= 9). The next N lines have M integers each, "
       "matrix_i_j (1 <= matrix_i_j <= 99).",
       {"2 1|9|1"},
       {"2 1|9"}},
      {"FourTimesAsMany",
       {"1|1 9|8 2|7 7|4 6", "2|1 9|8 2|7 7|4 6|9 9|3 1|5 2|5 5"},
       "",
       {},
       {"2|1 9|8 2|7 7|4 6"}},
      {"RisingChain",
       {"2|3 8"},
       "Input\nThe first line has N (1 <= N <= 9). The second has a_1, ..., a_N "
       "(1 <= a_1 < ... < a_N <= 50).",
       {"2|4 7"},
       {"2|4 4", "2|7 4"}},
      {"SecondOfThoseFromZero",
       {"3|0 5 0", "4|0 1 7 7"},
       "Input\nThe first line has N (2 <= N <= 9). The second has a_0, ..., a_N-1 (0 <= a_i <= 9). "
       "a_0 = 0. a_1 ≠ 0.",
       {"2|0 9"},
       {"2|0 0", "2|1 1"}},
      {"PairsOfTwoArrays",
       {"3|1 5 1|4 6 4", "2|7 2|9 3"},
       "Input\nThe first line has N (1 <= N <= 9). The second line has N integers A_i (1 <= A_i <= "
       "99). The third line has N integers B_i (1 <= B_i <= 99). A_i < B_i.",
       {"2|50 1|51 99"},
       {"2|5 6|6 6"}},
      {"MarksOfAMap",
       {"4|0 0 1 0|2 0 0 1|0 1 0 0|1 0 2 0", "3|0 1 0|0 2 0|1 0 0"},
       "입력\n첫째 줄에 N(3 ≤ N ≤ 8)이 주어진다. 둘째 줄부터 N개의 줄에 지도가 주어진다. 2의 "
       "개수는 10보다 작거나 같은 자연수이다.",
       {"3|2 1 0|0 0 0|0 0 1"},
       {"4|0 0 1 0|2 0 0 1|0 3 0 0|1 0 2 0"}},
      {"LongIntegers",
       {"-123456789012345678901234567890", "0", "98765432109876543210987", "55"},
       "",
       {"-10", "0", "100"},
       {"007", "-0", "1-1", "-"}}};
  return kAll;
}

class InferenceOf : public ::testing::TestWithParam<Trial> {};

TEST_P(InferenceOf, AllowsWhatIsLikeTheInputsAndNoMore) {
  const Trial& trial = GetParam();
  const Inference inference = inferred_from(trial.inputs, trial.statement);
  SCOPED_TRACE(inference.format);
  for (const std::string& input : trial.inputs) EXPECT_TRUE(allows(inference, input)) << input;
  for (const std::string& input : trial.allowed) EXPECT_TRUE(allows(inference, input)) << input;
  for (const std::string& input : trial.forbidden) EXPECT_FALSE(allows(inference, input)) << input;
}

INSTANTIATE_TEST_SUITE_P(, InferenceOf, ::testing::ValuesIn(trials()),
                         [](const auto& trial) { return trial.param.name; });

TEST(Inference, TakesCasesFromTheAnswer) {
  const auto has_cases = [](const char* answer) {
    return infer({{"1.in", "3\n50\n10\n30\n", answer}}, {}).has_cases;
  };
  EXPECT_TRUE(has_cases("Case #1: 1\nCase #2: 1\nCase #3: 2\n"));
  EXPECT_TRUE(has_cases("YES\nNO\nNO\n"));
  EXPECT_FALSE(has_cases("90\n"));
  EXPECT_FALSE(has_cases("10\n30\n50\n"));
}

TEST(Inference, CutsCasesOfFreeText) {
  const Texts names{"Ann Lee", "Bo", "Cy de Vries", "Di Oh", "Ed", "Flo van der Berg", "Gil Ra"};
  std::string input = "40\n";
  std::string answer;
  for (std::size_t number = 1; number <= 40; ++number) {
    const std::size_t count = 2 + number * number % 7;
    input += text::format("{}\n", count);
    for (std::size_t at = 0; at < count; ++at) input += names[(number + at * at) % 7] + '\n';
    answer += text::format("Case #{}: 1\n", number);
  }
  EXPECT_TRUE(infer({{"1.in", input, answer}}, {}).has_cases);
}

TEST(Inference, NamesARivalLayoutAndKeepsToBoth) {
  const Inference inference = inferred_from({"3 3|50 70 50"});
  EXPECT_THAT(guesses_in(inference), HasSubstr("Two layouts fit"));
  EXPECT_THAT(guesses_in(inferred_from({"3 3|50 70 50", "4 2|60 50 60 70"})),
              Not(HasSubstr("Two layouts fit")));
  const Inference square = inferred_from({"3 3|50 70 50", "4 4|60 50 60 70"});
  EXPECT_TRUE(allows(square, "4 4|50 50 70 50"));
  EXPECT_FALSE(allows(square, "4 3|50 50 70 50"));
  EXPECT_FALSE(allows(square, "4 3|50 50 70"));
}

TEST(Inference, DropsALimitThatATestBreaksAndSaysSo) {
  const Inference inference =
      inferred_from({"30 4"}, "Input\nThe line has A and B (1 <= A <= 20, 1 <= B <= 50).");
  EXPECT_THAT(guesses_in(inference), HasSubstr("`A <= 20`, but a test breaks that"));
  EXPECT_TRUE(allows(inference, "1 50"));
  EXPECT_FALSE(allows(inference, "31 50"));
}

TEST(Inference, GuessesNothingWhereTheStatementSaysAll) {
  const std::string limits = "Input\nN\nA_1 ... A_N\nConstraints\n1 <= N <= 50\n1 <= A_i <= 99\n";
  const Inference inference = inferred_from({"3|7 2 7"}, limits);
  EXPECT_EQ(inference.format, "N in 1..50\nA[N] in 1..99\n");
  EXPECT_EQ(guesses_in(inference), "");
  EXPECT_TRUE(inference.has_stated_sizes);
  EXPECT_FALSE(inferred_from({"3|7 2 7"}).has_stated_sizes);
  EXPECT_THAT(guesses_in(inferred_from({"3|7 2 7"}, limits + "A solution is guaranteed to exist.")),
              HasSubstr("may not keep this from the statement: A solution is guaranteed"));
}

TEST(Inference, HasALooseFormatWithoutTheGuessedRules) {
  const auto loose = [](const Texts& inputs, const std::string& statement = "") {
    return Inference{inferred_from(inputs, statement).loose_format};
  };
  const Texts graphs{"4 4|1 2|3 2|3 4|4 1", "6 7|1 2|3 1|3 4|5 4|4 6|2 6|2 3"};
  EXPECT_TRUE(allows(loose(graphs), "6 4|1 2|1 2|3 3|2 1"));
  EXPECT_FALSE(allows(loose(graphs), "6 4|1 2|1 2|3 3|2 7"));
  const std::string sizes = "Input\nThe first line has N and M (2 <= N, M <= 9). ";
  const Inference connected = loose(graphs, sizes + "The graph is connected.");
  EXPECT_TRUE(allows(connected, "2 2|1 2|1 2"));
  EXPECT_FALSE(allows(connected, "3 2|1 2|1 2"));
  EXPECT_EQ(loose(graphs, sizes + "The graph is simple and connected.").format, "");
  const Inference rising = loose({"4|20 30 50 70", "5|10 15 40 60 90"});
  EXPECT_TRUE(allows(rising, "4|90 10 10 20"));
  EXPECT_FALSE(allows(rising, "4|91 10 10 20"));
  EXPECT_EQ(loose({"3|55 10 55", "5|70 21 90 21 40"}).format, "");
}

TEST(Inference, RefusesWhatHasNoStructure) {
  algo::Random random(1);
  std::string ragged;
  for (int word = 0; word < 2000; ++word) {
    ragged += std::to_string(random.between(100, 999)) + (random.between(0, 5) == 0 ? "|" : " ");
  }
  for (const std::string& input : {ragged, std::string(" | "), std::string("1 \x01\x02")}) {
    EXPECT_THROW(inferred_from({input}), InputError);
  }
}

// A heading with two counts, some parts that use them, and perhaps cases round it all.
std::string random_description(algo::Random& random) {
  static const Texts kParts = {"@[N] in -50..1000",
                               "@[M] in 1..N",
                               "@[N] in 1..100 sorted",
                               "@: string N of a-e",
                               "@: string 1..12 of a-z",
                               "@[N][M] in 0..9",
                               "@: grid N M of \".#\"",
                               "repeat M: @ in 1..N, @b in @..N",
                               "repeat N: @ in 1..4, @b[@] in 10..99",
                               "repeat M: @ in {add, del}, @b in 0.00..9.99",
                               "tree N",
                               "@ in 1..10^18"};
  const bool has_cases = random.percent(50);
  const std::string indent = has_cases ? "  " : "";
  std::string description = has_cases ? "T in 1..9\ncases T:\n" : "";
  description += indent + "N in 2..12, M in 1..12\n";
  for (int part = random.between(1, 3); part > 0; --part) {
    const std::string pattern = random.pick(kParts);
    description += indent + text::replaced(pattern, "@", text::format("V{}", part)) + '\n';
  }
  return description;
}

TEST(Inference, ReadsTheInputsOfRandomDescriptionsAndMakesMore) {
  constexpr int kDescriptions = 60;
  int layouts_right = 0;
  for (int seed = 0; seed < kDescriptions; ++seed) {
    algo::Random random(seed);
    const std::string description = random_description(random);
    const problem::InputModel truth = description::model_of("", description);
    Texts inputs;
    for (const int size : {4, 7, 9, 12}) {
      problem::Cases cases;
      while (std::ssize(cases) < (truth.has_case_count() ? 1 + size % 3 : 1)) {
        cases.push_back(truth.maker->make_case(0, random, size));
      }
      inputs.push_back(truth.input_of(cases));
    }
    SCOPED_TRACE(description);
    Inference inference;
    ASSERT_NO_THROW(inference = inferred_from(inputs)) << text::joined(inputs, "\n");
    SCOPED_TRACE(inference.format);
    for (const std::string& input : inputs) ASSERT_TRUE(allows(inference, input)) << input;
    const problem::InputModel model = description::model_of("", inference.format);
    const std::string made = model.input_of(problem::Cases{model.maker->make_case(0, random, 6)});
    ASSERT_TRUE(allows(inference, made)) << made;
    layouts_right += allows({description}, made) ? 1 : 0;
  }
  EXPECT_GE(layouts_right, kDescriptions * 9 / 10);
}

}  // namespace
}  // namespace upsolve::inference
