#include "language/memo.hpp"

#include <gtest/gtest.h>

#include <filesystem>

#include "judge/scratch_settings.hpp"

namespace upsolve::language {
namespace {

using Memos = testing::WithScratchSettings;

TEST_F(Memos, LastFromOneJudgingToTheNextForTheirOwnerAlone) {
  const Cache cache;
  Memo(cache, "reference").keep("1 2\n", "3\n");
  EXPECT_EQ(Memo(cache, "reference").answer_to("1 2\n"), "3\n");
  EXPECT_FALSE(Memo(cache, "reference").answer_to("1 3\n"));
  EXPECT_FALSE(Memo(cache, "edited reference").answer_to("1 2\n"));
}

TEST_F(Memos, TakeAnswersFromTwoJudgingsAtOnce) {
  const Cache cache;
  Memo one(cache, "reference");
  Memo other(cache, "reference");
  one.keep("a", "first");
  other.keep("b", "second");
  one.keep("c", "");
  EXPECT_EQ(other.answer_to("b"), "second");
  const Memo later(cache, "reference");
  EXPECT_EQ(later.answer_to("a"), "first");
  EXPECT_EQ(later.answer_to("b"), "second");
  EXPECT_EQ(later.answer_to("c"), "");
}

TEST_F(Memos, GiveNoAnswerThatWasCutShort) {
  const Cache cache;
  Memo(cache, "reference").keep("a", "whole");
  Memo(cache, "reference").keep("b", "cut short");
  for (const auto& file : std::filesystem::recursive_directory_iterator(cache.root() / "memos")) {
    if (file.path().filename() == "answers") resize_file(file, file.file_size() - 3);
  }
  Memo(cache, "reference").keep("c", "after");
  const Memo later(cache, "reference");
  EXPECT_EQ(later.answer_to("a"), "whole");
  EXPECT_FALSE(later.answer_to("b"));
  EXPECT_EQ(later.answer_to("c").value_or("after"), "after");
}

}  // namespace
}  // namespace upsolve::language
