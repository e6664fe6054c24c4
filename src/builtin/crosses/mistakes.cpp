// Solvers that are wrong on purpose, in the ways that learners' are.
#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "builtin/crosses/crosses.hpp"
#include "text/strings.hpp"

namespace upsolve::crosses {

namespace {

using Stars = Crosses::Case;
using List = std::vector<Cross>;

constexpr const char* kImpossible = "-1\n";

std::string printed(const List& crosses, std::size_t announced) {
  std::string output = text::format("{}\n", announced);
  for (const Cross& cross : crosses) {
    output += text::format("{} {} {}\n", cross.row + 1, cross.col + 1, cross.size);
  }
  return output;
}

std::string printed(const List& crosses) { return printed(crosses, crosses.size()); }

List with_every_size(const List& largest) {
  List all;
  for (Cross cross : largest) {
    for (; cross.size > 0; --cross.size) all.push_back(cross);
  }
  return all;
}

// Returns whether there was a star left to erase.
bool erase(Stars& stars, const Cross& cross) {
  int erased = 0;
  for (int i = -cross.size; i <= cross.size; ++i) {
    erased += std::exchange(stars(cross.row + i, cross.col), 0);
    erased += std::exchange(stars(cross.row, cross.col + i), 0);
  }
  return erased > 0;
}

// The centres are counted but every size is printed; or only the useful crosses are counted.
std::string count_mismatch(const Stars& stars, int variant) {
  const Crosses::Answer crosses = Crosses::solve(stars);
  if (!crosses) return kImpossible;
  if (variant == 0) return printed(with_every_size(*crosses), crosses->size());
  Stars bare = stars;
  return printed(*crosses, std::ranges::count_if(
                               *crosses, [&](const Cross& cross) { return erase(bare, cross); }));
}

std::string too_many_crosses(const Stars& stars, int /*variant*/) {
  const Crosses::Answer crosses = Crosses::solve(stars);
  return crosses ? printed(with_every_size(*crosses)) : kImpossible;
}

std::string no_stars_impossible(const Stars& stars, int /*variant*/) {
  const Crosses::Answer crosses = Crosses::solve(stars);
  return crosses && !crosses->empty() ? printed(*crosses) : kImpossible;
}

template <class Move>
std::string with_moved_centres(const Stars& stars, const Move& move) {
  Crosses::Answer crosses = Crosses::solve(stars);
  if (!crosses) return kImpossible;
  std::ranges::transform(*crosses, crosses->begin(), move);
  return printed(*crosses);
}

std::string counted_from_zero(const Stars& stars, int /*variant*/) {
  return with_moved_centres(stars, [](Cross cross) {
    return Cross{cross.row - 1, cross.col - 1, cross.size};
  });
}

std::string row_column_swapped(const Stars& stars, int /*variant*/) {
  return with_moved_centres(stars, [](Cross cross) {
    return Cross{cross.col, cross.row, cross.size};
  });
}

std::string cover_not_checked(const Stars& stars, int /*variant*/) {
  const algo::Grid<int> sizes = largest_crosses(stars);
  List crosses;
  sizes.for_each([&](int row, int col) {
    if (sizes(row, col) > 0) crosses.push_back({row, col, sizes(row, col)});
  });
  return printed(crosses);
}

std::string no_overlap(const Stars& stars, int /*variant*/) {
  Stars left = stars;
  List crosses;
  left.for_each([&](int row, int col) {
    const auto reaches = [&](int length) {
      return std::ranges::all_of(algo::kSides, [&](algo::Step side) {
        return left.get_or(row + length * side.rows, col + length * side.cols, 0) == 1;
      });
    };
    int length = 0;
    while (reaches(length)) ++length;
    if (length > 1) erase(left, crosses.emplace_back(Cross{row, col, length - 1}));
  });
  return std::ranges::count(left.cells(), 1) == 0 ? printed(crosses) : kImpossible;
}

constexpr auto kMistakes = std::to_array<builtin::Mistake<Stars, std::string>>({
    {{"count-mismatch",
      {"The program announces one count and prints another. The first line must be the number of "
       "lines after it.",
       "첫 줄에 적은 개수와 실제로 출력한 십자가의 수가 다릅니다. 첫 줄은 뒤따르는 줄의 수여야 "
       "합니다."},
      2},
     count_mismatch},
    {{"too-many-crosses",
      {"Every size is printed at every centre, which can be more than the N * M crosses allowed. "
       "Which of them add nothing?",
       "중심마다 모든 크기를 출력해서 허용된 N * M개를 넘습니다. 그중 없어도 되는 것은 "
       "무엇일까요?"}},
     too_many_crosses},
    {{"no-stars-impossible",
      {"A grid with no stars gets -1. Using no crosses at all is allowed.",
       "별이 없는 격자에 -1을 출력합니다. 십자가를 하나도 쓰지 않아도 됩니다."}},
     no_stars_impossible},
    {{"counted-from-zero",
      {"Rows and columns are printed as counted from 0. The output counts them from 1.",
       "행과 열을 0부터 세어 출력합니다. 출력에서는 1부터 셉니다."}},
     counted_from_zero},
    {{"row-column-swapped",
      {"The column is printed before the row. Each line is row, column, size.",
       "열을 행보다 먼저 출력합니다. 각 줄은 행, 열, 크기 순서입니다."}},
     row_column_swapped},
    {{"cover-not-checked",
      {"The program never prints -1. Some stars may lie on no cross at all.",
       "-1을 출력하는 경우가 없습니다. 어느 십자가에도 속하지 못하는 별이 있을 수 있습니다."}},
     cover_not_checked},
    {{"no-overlap",
      {"A star that one cross has used is not used again. Crosses may overlap.",
       "한 십자가에 쓴 별을 다시 쓰지 않습니다. 십자가는 서로 겹쳐도 됩니다."}},
     no_overlap},
});

}  // namespace

std::span<const builtin::Mistake<Stars, std::string>> Crosses::mistakes() { return kMistakes; }

// Whether the count is right and allowed, and which cells are covered.
std::string Crosses::gist(const Case& stars, std::string_view output) {
  std::vector<int> numbers;
  for (const std::string_view word : text::words_of(output)) {
    const std::optional<int> number = text::leading_number(word);
    if (!number || *number < -1 || *number > 1'000'000) return std::string(output);
    numbers.push_back(*number);
  }
  if (numbers.size() % 3 != 1 || numbers[0] == -1) return text::joined(text::words_of(output), " ");
  std::set<std::pair<int, int>> covered;
  for (std::size_t i = 1; i < numbers.size(); i += 3) {
    const int arm = std::min(numbers[i + 2], size(stars));
    for (int step = -arm; step <= arm; ++step) {
      covered.insert({{numbers[i] + step, numbers[i + 1]}, {numbers[i], numbers[i + 1] + step}});
    }
  }
  std::string gist = text::format("{} {}", numbers[0] == std::ssize(numbers) / 3,
                                  numbers[0] > std::ssize(stars.cells()));
  for (const auto& [row, col] : covered) gist += text::format(" {},{}", row, col);
  return gist;
}

}  // namespace upsolve::crosses
