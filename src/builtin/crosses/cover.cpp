#include "builtin/crosses/cover.hpp"

#include <algorithm>

namespace upsolve::crosses {
namespace {

using builtin::at;
using doc::Role;
using doc::Spot;
using text::say;

// More would only darken the picture.
constexpr std::size_t kMostStrokes = 120;

Message reason_of(Spot spot, bool is_star, const std::vector<Cross>& over) {
  if (over.empty()) {
    return is_star ? say("No cross covers the star at {}.", "{}의 별을 덮는 십자가가 없습니다.",
                         name_of(spot))
                   : say("{} is empty, so no cross may cover it.",
                         "{} 칸은 비어 있으므로 십자가가 덮으면 안 됩니다.", name_of(spot));
  }
  const Cross& first = over.front();
  const Message cross = say("the cross of size {} at {}", "중심이 {1}, 크기가 {0}인 십자가",
                            first.size, doc::name_of({first.row, first.col}));
  if (!is_star) {
    return say("{} is empty, but {} covers it.", "{} 칸은 비어 있는데 {}가 덮습니다.",
               name_of(spot), cross);
  }
  if (over.size() == 1) {
    return say("{} is covered by {}.", "{} 칸은 {}가 덮습니다.", name_of(spot), cross);
  }
  return say("{} is covered by {}, and by {} more.", "{} 칸은 {} 외에 {}개가 더 덮습니다.",
             name_of(spot), cross, over.size() - 1);
}

}  // namespace

std::vector<Cross> crosses_over(const algo::Grid<int>& sizes, int largest, Spot spot) {
  std::vector<Cross> crosses;
  if (at(sizes, spot) > 0) crosses.push_back({spot.row, spot.col, at(sizes, spot)});
  for (int distance = 1; distance <= largest; ++distance) {
    for (const algo::Step side : algo::kSides) {
      const Spot centre = builtin::moved(spot, side, distance);
      const int size = sizes.get_or(centre.row, centre.col, 0);
      if (size >= distance) crosses.push_back({centre.row, centre.col, size});
    }
  }
  return crosses;
}

std::vector<Spot> cells_of(const Cross& cross) {
  const Spot centre{cross.row, cross.col};
  std::vector<Spot> cells{centre};
  for (int distance = 1; distance <= cross.size; ++distance) {
    for (const algo::Step side : algo::kSides) {
      cells.push_back(builtin::moved(centre, side, distance));
    }
  }
  return cells;
}

std::vector<doc::Stroke> strokes_of(const Cross& cross, Role role) {
  const auto [row, col, size] = cross;
  return {{{{row - size, col}, {row + size, col}}, role},
          {{{row, col - size}, {row, col + size}}, role}};
}

doc::Figure cover_figure(const Message& title, const algo::Flags& stars,
                         const algo::Grid<int>& sizes, const doc::Window& window) {
  const int largest = at(sizes, builtin::highest_in(sizes));
  std::vector<doc::Stroke> strokes;
  doc::Figure figure(title, window, [&](Spot spot) -> doc::Cell {
    const bool is_star = at(stars, spot) == 1;
    const std::vector<Cross> over = crosses_over(sizes, largest, spot);
    Role role = is_star ? Role::chosen : Role::blank;
    if (at(sizes, spot) > 0) {
      role = Role::focus;
      for (const doc::Stroke& arm : strokes_of(over.front(), Role::chosen)) strokes.push_back(arm);
    }
    if (is_star == over.empty()) role = Role::fault;
    return {is_star ? "*" : ".", role, reason_of(spot, is_star, over)};
  });
  if (strokes.size() <= kMostStrokes) figure.strokes = strokes;
  return figure;
}

std::vector<doc::Key> legend_of(const doc::Figure& cover) {
  std::vector<doc::Key> keys{
      {{"*", Role::focus}, say("the centre of a cross", "십자가의 중심")},
      {{"*", Role::chosen}, say("a star on an arm", "십자가의 팔이 덮는 별")},
      {{"*", Role::fault}, say("a star that no cross covers", "어느 십자가도 덮지 못한 별")},
      {{".", Role::fault}, say("an empty cell that a cross covers", "십자가가 덮어 버린 빈칸")}};
  std::erase_if(keys, [&](const doc::Key& key) {
    return std::ranges::none_of(cover.cells, [&](const doc::Cell& cell) {
      return cell.role == key.sample.role && cell.text == key.sample.text;
    });
  });
  return keys;
}

}  // namespace upsolve::crosses
