// Accepts any set of crosses that covers exactly the stars. O(N * M + crosses).
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

#include "builtin/crosses/coverage.hpp"
#include "builtin/crosses/crosses.hpp"

namespace upsolve::crosses {

namespace {

using builtin::Submission;
using text::say;

// As the output gives it: counted from 1, and of any magnitude.
struct Claim {
  std::string_view first_word;
  std::int64_t row;
  std::int64_t col;
  std::int64_t size;
};

Claim read_claim(std::string_view first_word, Submission& submission) {
  const auto next = [&](const text::Phrase& wanted) {
    return submission.as_number(submission.next_word(Submission::Gap::space), wanted);
  };
  const std::int64_t row = submission.as_number(first_word, {"a cross's row", "십자가의 행"});
  const std::int64_t col = next({"a cross's column", "십자가의 열"});
  return {first_word, row, col, next({"a cross's size", "십자가의 크기"})};
}

std::optional<Message> fault_of(const Claim& claim, const algo::Flags& stars,
                                const Coverage& coverage) {
  if (claim.size < 1) return say("is too small: sizes start at 1", "크기는 1 이상이어야 합니다");
  if (claim.row < 1 || claim.row > stars.rows() || claim.col < 1 || claim.col > stars.cols()) {
    return say("has its centre outside the grid, whose rows and columns count from 1",
               "중심이 격자 밖에 있습니다. 행과 열은 1부터 셉니다");
  }
  const auto row = static_cast<int>(claim.row - 1);
  const auto col = static_cast<int>(claim.col - 1);
  if (claim.size <= coverage.largest(row, col)) return std::nullopt;
  const doc::Spot blocker = blocker_of(stars, {row, col}, coverage.largest(row, col));
  if (!stars.contains(blocker.row, blocker.col)) return say("leaves the grid", "격자를 벗어납니다");
  return say("covers the '.' at row {}, column {}", "{}행 {}열의 '.'을 덮습니다", blocker.row + 1,
             blocker.col + 1);
}

void place_crosses(const algo::Flags& stars, Coverage& coverage, std::string_view count_word,
                   std::int64_t announced, Submission& submission) {
  std::int64_t printed = 0;
  for (std::string_view word;
       !(word = submission.next_word(Submission::Gap::line_break)).empty();) {
    const Claim claim = read_claim(word, submission);
    ++printed;
    if (const std::optional<Message> fault = fault_of(claim, stars, coverage)) {
      submission.reject(claim.first_word, say("cross {} (row {}, column {}, size {}) {}",
                                              "{}번째 십자가({}행 {}열, 크기 {}): {}", printed,
                                              claim.row, claim.col, claim.size, *fault));
    }
    coverage.place(static_cast<int>(claim.row - 1), static_cast<int>(claim.col - 1),
                   static_cast<int>(claim.size));
  }
  if (printed != announced) {
    submission.reject(count_word, say("the output announces {0} cross{2} but prints {1}",
                                      "십자가가 {0}개라고 했지만 {1}개를 출력했습니다", announced,
                                      printed, announced == 1 ? "" : "es"));
  }
}

}  // namespace

void Crosses::check(const Case& stars, Submission& submission) {
  const std::string_view count_word = submission.next_word(Submission::Gap::line_break);
  const std::int64_t announced =
      submission.as_number(count_word, {"the number of crosses, or -1", "십자가의 수 또는 -1"});
  const auto cells = static_cast<std::int64_t>(stars.cells().size());
  if (announced < -1 || announced > cells) {
    submission.reject(count_word,
                      say("expected -1 or a number of crosses from 0 to N * M = {}, found {}",
                          "십자가의 수는 -1이거나 0~{}(N * M)이어야 합니다. 실제: {}", cells,
                          text::quoted(count_word)));
  }
  Coverage coverage(stars);
  announced == -1 ? coverage.place_all_largest()
                  : place_crosses(stars, coverage, count_word, announced, submission);
  const std::optional<std::int64_t> bare = std::move(coverage).first_bare_star();
  if (announced == -1 && !bare) {
    submission.reject(count_word, say("the output is -1, but crosses can cover exactly the stars",
                                      "-1을 출력했지만, 십자가로 별만 정확히 덮을 수 있습니다"));
  }
  if (announced == -1 || !bare) return;
  submission.reject(say("no cross covers the star at row {}, column {}",
                        "{}행 {}열의 별을 덮는 십자가가 없습니다", *bare / stars.cols() + 1,
                        *bare % stars.cols() + 1));
}

}  // namespace upsolve::crosses
