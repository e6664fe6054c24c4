// Reads an output as far as it makes sense, to draw what it claims.
#include <algorithm>

#include "builtin/crosses/cover.hpp"
#include "builtin/crosses/witness.hpp"
#include "text/strings.hpp"

namespace upsolve::crosses {
namespace {

using builtin::at;
using doc::Role;
using doc::Spot;
using text::say;

constexpr std::size_t kLongestLabel = 5;

// At each centre.
struct Claims {
  algo::Grid<int> largest;
  // "2+1" for two crosses.
  algo::Grid<std::string> labels;
  // Of the first that does not fit, which is the one that the checker names.
  std::optional<Spot> misfit{};
};

// The count is skipped, since it may be what is wrong.
Claims read_claims(const algo::Flags& stars, const algo::Grid<int>& fitting,
                   std::string_view output) {
  const std::vector<std::string_view> words = text::words_of(output);
  Claims claims{{stars.rows(), stars.cols()}, {stars.rows(), stars.cols()}};
  for (std::size_t i = 1; i + 2 < words.size(); i += 3) {
    const std::optional<int> row = text::leading_number(words[i]);
    const std::optional<int> col = text::leading_number(words[i + 1]);
    const std::optional<int> size = text::leading_number(words[i + 2]);
    if (!row || !col || !size) break;
    if (*row < 1 || *col < 1 || !stars.contains(*row - 1, *col - 1)) continue;
    if (!claims.misfit && (*size < 1 || *size > fitting(*row - 1, *col - 1))) {
      claims.misfit = {*row - 1, *col - 1};
    }
    int& largest = claims.largest(*row - 1, *col - 1);
    largest = std::max(largest, std::min(*size, Crosses::size(stars)));
    std::string& label = claims.labels(*row - 1, *col - 1);
    label += text::format("{}{}", label.empty() ? "" : "+", *size);
    if (label.size() > kLongestLabel) label = label.substr(0, kLongestLabel - 2) + "..";
  }
  return claims;
}

Spot first_fault(const algo::Flags& stars, const Claims& claims) {
  if (claims.misfit) return *claims.misfit;
  return first_set(bare_stars(stars, claims.largest)).value_or(builtin::highest_in(claims.largest));
}

}  // namespace

std::optional<doc::Scene> overlay(const Findings& findings, std::string_view output,
                                  const doc::View& view) {
  const algo::Flags& stars = findings.stars;
  const Claims claims = read_claims(stars, findings.sizes, output);
  const auto widest = static_cast<int>(
      std::ranges::max_element(claims.labels.cells(), {}, &std::string::size)->size());
  if (widest == 0) return std::nullopt;
  const algo::Grid<int>& fitting = findings.sizes;
  const auto window =
      doc::Window::around(first_fault(stars, claims), stars.rows(), stars.cols(), view, widest);
  const doc::Figure cover =
      cover_figure(say("Its crosses", "출력한 십자가"), stars, claims.largest, window);
  const doc::Figure sizes(say("Their sizes", "출력한 크기"), window, [&](Spot spot) -> doc::Cell {
    const std::string& label = at(claims.labels, spot);
    if (label.empty()) {
      return {".", Role::blank,
              say("It puts no centre at {}.", "{}에는 중심을 놓지 않았습니다.", name_of(spot))};
    }
    const int size = at(claims.largest, spot);
    return {label, size < 1 || size > at(fitting, spot) ? Role::fault : Role::plain,
            say("Printed at {}: {}. The largest that fits there: {}.",
                "{}에 출력한 크기: {}. 들어가는 가장 큰 크기: {}.", name_of(spot), label,
                at(fitting, spot))};
  });
  doc::Scene scene{{cover, sizes}, legend_of(cover)};
  if (std::ranges::count(sizes.cells, Role::fault, &doc::Cell::role) > 0) {
    scene.legend.push_back(
        {{"n", Role::fault}, say("a size that does not fit", "들어가지 않는 크기")});
  }
  return scene;
}

}  // namespace upsolve::crosses
