// The words and figures that several views share.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "doc/doc.hpp"
#include "judge/report.hpp"
#include "problem/statement.hpp"

namespace upsolve::app {

inline constexpr std::size_t kMostCompilerLines = 40;

inline constexpr text::Phrase kInputTitle{"input", "입력"};
inline constexpr text::Phrase kFailingTitle{"✗ fails", "✗ 틀리는 입력"};
inline constexpr text::Phrase kPassingTitle{"✓ passes", "✓ 통과하는 입력"};
inline constexpr text::Phrase kExpectedTitle{"expected", "기대값"};
inline constexpr text::Phrase kGotTitle{"got", "내 출력"};
inline constexpr text::Phrase kErrorsTitle{"standard error", "표준 오류"};
inline constexpr text::Phrase kDialogueTitle{"dialogue (< the judge, > the program)",
                                             "주고받은 내용 (< 채점기, > 프로그램)"};

inline constexpr text::Phrase kInDoubt{"In doubt: the program may be wrong, but no failure is sure",
                                       "판정 보류: 틀렸을 수 있지만 확실한 반례는 없습니다"};
inline constexpr text::Phrase kSolvedMark{"✓ solved", "✓ 해결"};

inline doc::Texts::Column column(const text::Phrase& title, const std::string& lines) {
  return {title.message(), doc::untranslated(lines)};
}

// These leave out the columns that have nothing under their title.
doc::Blocks side_by_side(std::vector<doc::Texts::Column> columns);
doc::Table without_empty_columns(doc::Table table);

// With `nums = ` and the like before the lines of each input.
doc::Blocks with_named_inputs(doc::Blocks blocks, const std::vector<std::string>& names);
// What is said of the values that a search kept within the examples'.
doc::Blocks guess_blocks(const std::vector<std::string>& names);
// "Silver I · 구현, 수학".
std::string labels_of(const std::string& level, const std::vector<std::string>& tags);
// A table of names and their values.
doc::Table table_of(const problem::Facts& facts);

// Without needless decimals.
std::string score_text(double score);
// "9/24".
std::string out_of(double score, double most);
// Empty for a group that has none.
std::string points_of(const judge::GroupResult& result);

// "WA: Wrong answer".
Message spelled_out(judge::Verdict verdict);
// The verdict and the score, in a line.
Message summary_of(const judge::Report& report);

}  // namespace upsolve::app
