// Reads an output as far as it makes sense, to draw what it claims.
#include <algorithm>

#include "problems/crosses/cover.hpp"
#include "problems/crosses/witness.hpp"
#include "text/strings.hpp"

namespace upsolve::crosses {
namespace {

using doc::Spot;
using text::say;

// The largest at each centre. The count is skipped, since it may be what is wrong.
algo::Grid<int> claimed_sizes(const algo::Flags& stars, std::string_view output) {
  const std::vector<std::string_view> words = text::words_of(output);
  algo::Grid<int> sizes(stars.rows(), stars.cols());
  for (std::size_t i = 1; i + 2 < words.size(); i += 3) {
    const std::optional<int> row = text::leading_number(words[i]);
    const std::optional<int> col = text::leading_number(words[i + 1]);
    const std::optional<int> size = text::leading_number(words[i + 2]);
    if (!row || !col || !size) break;
    if (*row < 1 || *col < 1 || !sizes.contains(*row - 1, *col - 1)) continue;
    int& largest = sizes(*row - 1, *col - 1);
    largest = std::max(largest, std::min(*size, Crosses::size(stars)));
  }
  return sizes;
}

Spot first_fault(const algo::Flags& stars, const algo::Grid<int>& sizes) {
  const algo::Grid<int> fitting = largest_crosses(stars);
  const auto too_large = algo::make_grid<std::uint8_t>(
      stars.rows(), stars.cols(),
      [&](int row, int col) { return sizes(row, col) > fitting(row, col); });
  if (const std::optional<Spot> centre = first_set(too_large)) {
    return blocker_of(stars, *centre, problem::at(fitting, *centre));
  }
  return first_set(bare_stars(stars, sizes)).value_or(problem::highest_in(sizes));
}

}  // namespace

std::optional<doc::Scene> overlay(const algo::Flags& stars, std::string_view output,
                                  const doc::View& view) {
  const algo::Grid<int> sizes = claimed_sizes(stars, output);
  if (problem::at(sizes, problem::highest_in(sizes)) == 0) return std::nullopt;
  const auto window =
      doc::Window::around(first_fault(stars, sizes), stars.rows(), stars.cols(), view, 1);
  const doc::Figure cover = cover_figure(say("Its crosses", "출력한 십자가"), stars, sizes, window);
  const doc::Figure claimed(say("Their sizes", "출력한 크기"), window, [&](Spot spot) {
    const int size = problem::at(sizes, spot);
    return problem::number_cell(
        size, size > 0 ? say("It puts a cross of size {} at {}.",
                             "{1}에 크기 {0}인 십자가를 놓았습니다.", size, name_of(spot))
                       : say("It puts no centre at {}.", "{}에는 중심을 놓지 않았습니다.",
                             name_of(spot)));
  });
  return doc::Scene{{cover, claimed}, legend_of(cover)};
}

}  // namespace upsolve::crosses
