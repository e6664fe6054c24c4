#include "language/branches.hpp"

#include <gmock/gmock.h>

#include "judge/scratch_settings.hpp"

namespace upsolve::language {
namespace {

class BranchCounters : public testing::WithScratchSettings {
 protected:
  static CountedSource counted(const std::string& language, const std::string& text) {
    return with_branches_counted(
        {"/dev/null/mine", text::plain_text(text), Languages().named(language)});
  }
};

TEST_F(BranchCounters, WrapEachConditionAndKeepTheLines) {
  const CountedSource source =
      counted("python", "while a:\n  if b[1:] == 'if x:':\n    pass\n  elif c: pass\n");
  EXPECT_EQ(source.text,
            "while  upsolve_branch(0, (a)):\n  if  upsolve_branch(1, (b[1:] == 'if x:')):\n"
            "    pass\n  elif  upsolve_branch(2, (c)): pass\n");
  EXPECT_THAT(source.lines, ::testing::ElementsAre(1, 2, 4));
}

TEST_F(BranchCounters, TakeTheMiddleOfAFor) {
  EXPECT_THAT(counted("cpp", "int main() { for (int i = f(1, 2); i < n; i++) {} }").text,
              ::testing::HasSubstr("f(1, 2);  upsolve_branch(0, (i < n) ? 1 : 0); i++"));
}

TEST_F(BranchCounters, LeaveWhatIsNoPlainCondition) {
  for (const std::string code : {"while (true) {}", "if (int x = f()) {}", "for (int x : v) {}",
                                 "for (;;) {}", "#define F if (x)\n", "// if (x)"}) {
    EXPECT_THAT(counted("cpp", code).lines, ::testing::IsEmpty()) << code;
  }
  for (const std::string code :
       {"a = [x for x in b if x]\n", "f(1 if a else 2)\n", "while 1: f()\n"}) {
    EXPECT_THAT(counted("python", code).lines, ::testing::IsEmpty()) << code;
  }
}

}  // namespace
}  // namespace upsolve::language
