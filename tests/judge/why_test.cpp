// The parts of an explanation that run no program.
#include <gmock/gmock.h>

#include "code/diff.hpp"
#include "code/edit.hpp"
#include "judge/scratch_settings.hpp"
#include "language/syntax_tree.hpp"
#include "why/difference.hpp"
#include "why/predicates.hpp"

namespace upsolve::why {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::Not;

class ProposedEdits : public testing::WithScratchSettings {
 protected:
  static std::vector<std::string> results(const std::string& id, const std::string& text,
                                          const code::Hints& hints = {}) {
    const language::SourceFile source("/dev/null/mine", text::plain_text(text),
                                      language::Languages().named(id));
    std::vector<std::string> all;
    for (const code::Edit& edit : code::edits_of(source, hints)) {
      all.push_back(edit.applied_to(source.text));
    }
    return all;
  }
};

TEST_F(ProposedEdits, MoveAndDropPythonsStatementsWithTheirIndentation) {
  const auto all = results("python", "s = 0\nfor x in a:\n    s += x\n    print(s)\n");
  EXPECT_THAT(all, Contains("s = 0\nfor x in a:\n    s += x\nprint(s)\n"));
  EXPECT_THAT(all, Contains("for x in a:\n    s = 0\n    s += x\n    print(s)\n"));
  EXPECT_THAT(all, Contains("s = 0\nfor x in a:\n    s += x\n"));
}

TEST_F(ProposedEdits, PutInTheBracketsThatTheyNeed) {
  EXPECT_THAT(results("python", "a = b = 2\nprint(a * b)\n"),
              Contains("a = b = 2\nprint(a * (b - 1))\n"));
  EXPECT_THAT(results("python", "a = 2\nprint(a + a)\n", {.modulus = 10007}),
              Contains("a = 2\nprint((a + a) % 10007)\n"));
}

TEST_F(ProposedEdits, UseOnlyVariablesOfTheTypeThatAreInScope) {
  const std::string head = "void g(int p);\nint f(int n, int m, char* s) { { int k; } return ";
  const auto all = results("cpp", head + "n; }\n");
  EXPECT_THAT(all, Contains(head + "m; }\n"));
  for (const char* const other : {"p", "k", "s", "f"}) {
    EXPECT_THAT(all, Not(Contains(head + other + "; }\n")));
  }
}

TEST_F(ProposedEdits, AreMadeOfAnyPartOfASource) {
  for (const auto& [id, whole] : std::map<std::string, std::string>{
           {"python",
            "def f(a, b=1):\n  x: int\n  if a[1:] is not b: return -1\n  for i, j in a: b = "
            "[[0]*2]*3\nprint(f\"{f(1)}\", '')\n"},
           {"cpp",
            "int a[2][3]; int f(int& n) { do { if (n) a[n][0]++; else if (!n) printf(\"%d%\", n); "
            "} while (n--); }"},
           {"java",
            "class A { int n = 1; void f(int[] a) { for (int x : a) { n += a[x] * 2; } g(\"\" == "
            "s); } }"},
           {"javascript",
            "const [a, b] = f(`x${1}`).split(' '); for (const x of a) if (x) b.sort(); else g(() "
            "=> a);"}}) {
    const code::Hints hints{.offset = 1,
                            .modulus = 7,
                            .limits = {9},
                            .words = {"\"\\"},
                            .has_large_numbers = true,
                            .line = 1};
    for (std::size_t length = 0; length < whole.size(); ++length) {
      EXPECT_THAT(results(id, whole.substr(0, length) + "\n", hints),
                  Not(Contains(whole.substr(0, length) + "\n")));
    }
    EXPECT_GT(results(id, whole, hints).size(), 10) << id;
  }
}

TEST(Diff, HasAHunkForEachChangeThatIsApart) {
  EXPECT_EQ(code::unified_diff("a.py", "1\n2\n3\n4\n5\n6\n7\n8\n", "1\n2\nx\n4\n5\n6\n8\n"),
            "--- a.py\n+++ a.py\n@@ -2,3 +2,3 @@\n 2\n-3\n+x\n 4\n@@ -6,3 +6,2 @@\n 6\n-7\n 8\n");
}

std::string words_on(const std::function<std::pair<std::string, std::string>(int)>& outputs) {
  Samples samples;
  for (int number = 1; number <= 60; ++number) {
    const auto [answer, output] = outputs(number);
    samples.push_back(
        {.input = "", .answer = answer, .output = output, .has_passed = answer == output});
  }
  return difference_in(samples).words.value_or(Message{}).english;
}

TEST(Differences, AreThoseThatAllTheWrongOutputsHave) {
  using std::pair;
  using std::to_string;
  EXPECT_THAT(words_on([](int n) { return pair(to_string(n), to_string(n - 2)); }),
              HasSubstr("exactly 2 too small"));
  EXPECT_THAT(words_on([](int n) { return pair(to_string(n * n % 101), to_string(n * n)); }),
              HasSubstr("modulo 101"));
  EXPECT_THAT(words_on([](int n) { return pair(to_string(n), to_string(n - 101)); }),
              HasSubstr("negative remainder"));
  EXPECT_THAT(words_on([](int n) { return pair(to_string(n), "n? " + to_string(n)); }),
              HasSubstr("prints more"));
  EXPECT_THAT(words_on([](int n) { return pair("0 " + to_string(n), to_string(n) + " 0"); }),
              HasSubstr("another order"));
  EXPECT_THAT(words_on([](int n) { return pair(n % 2 == 0 ? "NO" : "YES", "YES"); }),
              HasSubstr("never gave"));
  EXPECT_THAT(words_on([](int /*n*/) { return pair("YES", "Yes"); }), HasSubstr("capital"));
  EXPECT_EQ(words_on([](int n) { return pair(to_string(n), to_string(n == 9 ? 0 : n + 1)); }), "");
}

TEST(Predicates, AreTrueOfTheirSeedAndUseItsNames) {
  const Samples samples{
      {.input = "",
       .answer = "0",
       .series = {{0, "N", false, {"2"}}, {1, "M", false, {"3"}}, {2, "A", false, {"-4", "-4"}}}}};
  const std::vector<Values> all{Values(samples[0])};
  std::vector<std::string> texts;
  for (const Predicate& predicate : predicates_true_of(all[0], all)) {
    texts.push_back(predicate.text.english);
  }
  EXPECT_THAT(texts, ::testing::IsSupersetOf({"N = 2", "N ≠ M", "A has two equal values",
                                              "A has a negative value", "the right answer is 0"}));
  EXPECT_THAT(texts, Not(Contains("N = M")));
}

}  // namespace
}  // namespace upsolve::why
