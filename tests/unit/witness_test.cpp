// Each witness is held against the rules and the input's text alone, without any solver.
#include <gmock/gmock.h>

#include <cstdlib>
#include <map>
#include <set>
#include <sstream>
#include <tuple>

#include "support/each_problem.hpp"

namespace upsolve::testing {
namespace {

using Spot = std::pair<int, int>;
// Counted from 1.
using Cells = std::map<Spot, int>;

template <class Value>
Value next(std::istream& text) {
  Value value{};
  text >> value;
  return value;
}

template <class Value>
Cells read_cells(std::istream& text, int rows, int cols) {
  Cells cells;
  for (int row = 1; row <= rows; ++row) {
    for (int col = 1; col <= cols; ++col) cells[{row, col}] = static_cast<int>(next<Value>(text));
  }
  return cells;
}

template <class Value>
Cells read_grid(std::istream& text) {
  const int rows = next<int>(text);
  return read_cells<Value>(text, rows, next<int>(text));
}

bool holds(const Cells& cells, Spot spot, int value) {
  return cells.contains(spot) && cells.at(spot) == value;
}

Spot spot_of(const Witness::List& list, std::size_t item) {
  return {list.at(item, "row"), list.at(item, "column")};
}

int in_grid(const Witness& witness, const std::string& name, Spot spot) {
  return witness.grids.at(name).at(spot.first - 1).at(spot.second - 1);
}

std::set<Spot> cross_at(Spot centre, int size) {
  std::set<Spot> cells;
  for (int step = -size; step <= size; ++step) {
    cells.insert({{centre.first + step, centre.second}, {centre.first, centre.second + step}});
  }
  return cells;
}

void prove_star_unreachable(const Cells& grid, const Witness& witness) {
  const Spot star{witness.numbers.at("star_row"), witness.numbers.at("star_column")};
  RC_ASSERT(holds(grid, star, '*'));
  const Witness::List& obstacles = witness.lists.at("obstacles");
  std::set<Spot> refuted;
  for (std::size_t i = 0; i < obstacles.size(); ++i) {
    const Spot centre = spot_of(obstacles, i);
    const Spot blocker{obstacles.at(i, "blocker_row"), obstacles.at(i, "blocker_column")};
    const int size = obstacles.at(i, "size");
    RC_ASSERT(cross_at(centre, size).contains(star));
    RC_ASSERT(size == 1 || !cross_at(centre, size - 1).contains(star));
    RC_ASSERT(cross_at(centre, size).contains(blocker) && !holds(grid, blocker, '*'));
    refuted.insert(centre);
  }
  // Any other centre in line with the star has a '.' on the way.
  for (const Spot& way : {Spot{0, 1}, Spot{0, -1}, Spot{1, 0}, Spot{-1, 0}}) {
    for (Spot spot = star; holds(grid, spot, '*');
         spot = {spot.first + way.first, spot.second + way.second}) {
      RC_ASSERT(refuted.contains(spot));
    }
  }
}

std::int64_t prove_crosses(std::istream& text, const Witness& witness) {
  const Cells grid = read_grid<unsigned char>(text);
  if (!witness.lists.contains("crosses")) {
    prove_star_unreachable(grid, witness);
    return -1;
  }
  const Witness::List& crosses = witness.lists.at("crosses");
  std::set<Spot> covered;
  for (std::size_t i = 0; i < crosses.size(); ++i) {
    RC_ASSERT(crosses.at(i, "size") >= 1);
    covered.merge(cross_at(spot_of(crosses, i), crosses.at(i, "size")));
  }
  std::set<Spot> stars;
  for (const auto& [spot, symbol] : grid) {
    if (symbol == '*') stars.insert(spot);
  }
  RC_ASSERT(covered == stars);
  return static_cast<std::int64_t>(crosses.size());
}

std::set<Spot> tour_from(Spot top, int right, int left) {
  std::set<Spot> cells;
  for (int a = 0; a <= right; ++a) {
    for (int b = 0; b <= left; ++b) {
      if (a == 0 || a == right || b == 0 || b == left) {
        cells.insert({top.first + a + b, top.second + a - b});
      }
    }
  }
  return cells;
}

std::int64_t prove_dessert_cafe(std::istream& text, const Witness& witness) {
  const int side = next<int>(text);
  const Cells kinds = read_cells<int>(text, side, side);
  const Witness::List& tour = witness.lists.at("tour");
  std::set<Spot> best;
  std::set<int> met;
  for (std::size_t i = 0; i < tour.size(); ++i) {
    RC_ASSERT(holds(kinds, spot_of(tour, i), tour.at(i, "kind")));
    RC_ASSERT(met.insert(tour.at(i, "kind")).second);
    best.insert(spot_of(tour, i));
  }
  const Witness::List& longer = witness.lists.at("longer_tours");
  std::map<std::set<Spot>, int> repeats;
  for (std::size_t i = 0; i < longer.size(); ++i) {
    repeats[tour_from(spot_of(longer, i), longer.at(i, "right"), longer.at(i, "left"))] =
        longer.at(i, "repeated_kind");
  }
  bool is_a_tour = best.empty();
  std::int64_t longer_count = 0;
  for (const auto& [top, kind] : kinds) {
    for (int right = 1; top.second + right <= side; ++right) {
      for (int left = 1; left < top.second && top.first + right + left <= side; ++left) {
        const std::set<Spot> cells = tour_from(top, right, left);
        is_a_tour |= cells == best;
        if (cells.size() <= best.size()) continue;
        ++longer_count;
        const auto has_the_kind = [&](Spot spot) { return kinds.at(spot) == repeats.at(cells); };
        RC_ASSERT(std::ranges::count_if(cells, has_the_kind) >= 2);
      }
    }
  }
  RC_ASSERT(is_a_tour);
  RC_ASSERT(longer_count == witness.numbers.at("longer_tour_count"));
  return best.empty() ? -1 : std::ssize(best);
}

std::vector<int> differing_pairs(const std::string& letters) {
  std::vector<int> places;
  for (int front = 1, back = static_cast<int>(letters.size()); front < back; ++front, --back) {
    if (letters[front - 1] != letters[back - 1]) places.insert(places.end(), {front, back});
  }
  return places;
}

std::int64_t prove_k_goodness(std::istream& text, const Witness& witness) {
  next<int>(text);
  const int goal = next<int>(text);
  auto letters = next<std::string>(text);
  const std::int64_t score = std::ssize(differing_pairs(letters)) / 2;
  RC_ASSERT(witness.lists.at("differing_pairs").values == differing_pairs(letters));
  RC_ASSERT(witness.numbers.at("score") == score && witness.numbers.at("goal") == goal);
  const Witness::List& changes = witness.lists.at("changes");
  for (std::size_t i = 0; i < changes.size(); ++i) {
    letters.at(changes.at(i, "position") - 1) =
        changes.fields[1].symbols.at(changes.at(i, "letter"))[0];
  }
  RC_ASSERT(std::ssize(differing_pairs(letters)) == 2 * goal);
  // No fewer will do, since a letter is in one pair.
  RC_ASSERT(static_cast<std::int64_t>(changes.size()) == std::abs(score - goal));
  return static_cast<std::int64_t>(changes.size());
}

int walk(const Cells& plots, Spot from, const std::string& side) {
  const std::map<std::string, Spot> ways{
      {"up", {-1, 0}}, {"down", {1, 0}}, {"left", {0, -1}}, {"right", {0, 1}}};
  const auto [down, across] = ways.at(side);
  int length = 0;
  while (holds(plots, {from.first + length * down, from.second + length * across}, 1)) ++length;
  return length;
}

using Shape = std::tuple<Spot, std::string, int, std::string, int>;

std::set<Shape> shapes_from(const Cells& plots, Spot corner) {
  std::set<Shape> shapes;
  for (const std::string vertical : {"up", "down"}) {
    for (const std::string horizontal : {"left", "right"}) {
      for (int height = walk(plots, corner, vertical); height >= 2; --height) {
        for (int width = walk(plots, corner, horizontal); width >= 2; --width) {
          if (height == 2 * width || width == 2 * height) {
            shapes.insert({corner, vertical, height, horizontal, width});
          }
        }
      }
    }
  }
  return shapes;
}

std::int64_t prove_l_shaped_plots(std::istream& text, const Witness& witness) {
  const Cells plots = read_grid<int>(text);
  std::set<Shape> all;
  for (const auto& [spot, value] : plots) {
    for (const std::string side : {"up", "down", "left", "right"}) {
      RC_ASSERT(in_grid(witness, side, spot) == walk(plots, spot, side));
    }
    std::set<Shape> here = shapes_from(plots, spot);
    RC_ASSERT(in_grid(witness, "corners", spot) == std::ssize(here));
    all.merge(here);
  }
  const Witness::List& shapes = witness.lists.at("shapes");
  const std::vector<std::string>& sides = shapes.fields[2].symbols;
  for (std::size_t i = 0; i < shapes.size(); ++i) {
    RC_ASSERT(
        all.erase({spot_of(shapes, i), sides.at(shapes.at(i, "vertical")), shapes.at(i, "height"),
                   sides.at(shapes.at(i, "horizontal")), shapes.at(i, "width")}) == 1U);
  }
  RC_ASSERT(all.empty());
  return static_cast<std::int64_t>(shapes.size());
}

std::int64_t prove_rabbit_house(std::istream& text, const Witness& witness) {
  const Cells before = read_grid<int>(text);
  std::int64_t boxes = 0;
  for (const auto& [spot, height] : before) {
    const int after = in_grid(witness, "heights", spot);
    RC_ASSERT(after >= height && in_grid(witness, "added", spot) == after - height);
    boxes += after - height;
    for (const Spot& next :
         {Spot{spot.first + 1, spot.second}, Spot{spot.first, spot.second + 1}}) {
      if (!before.contains(next)) continue;
      RC_ASSERT(std::abs(in_grid(witness, "heights", next) - after) <= 1);
    }
    // Nothing lower would be safe.
    const Spot peak{in_grid(witness, "peak_rows", spot), in_grid(witness, "peak_columns", spot)};
    RC_ASSERT(after == before.at(peak) - std::abs(peak.first - spot.first) -
                           std::abs(peak.second - spot.second));
  }
  return boxes;
}

// Whether cells that cost at least `least` lead from the row of `spot` to its column.
bool is_joined(const Cells& cells, Spot spot, int least) {
  std::set<int> rows{spot.first};
  std::set<int> cols;
  for (std::size_t reached = 0; reached < rows.size() + cols.size();) {
    reached = rows.size() + cols.size();
    for (const auto& [cell, cost] : cells) {
      if (cost < least || (!rows.contains(cell.first) && !cols.contains(cell.second))) continue;
      rows.insert(cell.first);
      cols.insert(cell.second);
    }
  }
  return cols.contains(spot.second);
}

std::int64_t prove_checksum(std::istream& text, const Witness& witness) {
  const int side = next<int>(text);
  const Cells bits = read_cells<int>(text, side, side);
  Cells unknown = read_cells<int>(text, side, side);
  std::erase_if(unknown, [&](const auto& cell) { return bits.at(cell.first) != -1; });
  const Witness::List& bought = witness.lists.at("bought");
  std::int64_t spent = 0;
  for (std::size_t i = 0; i < bought.size(); ++i) {
    RC_ASSERT(holds(unknown, spot_of(bought, i), bought.at(i, "cost")));
    unknown.erase(spot_of(bought, i));
    spent += bought.at(i, "cost");
  }
  // Each purchase is the cheapest on a cycle, so no exchange saves anything.
  for (std::size_t i = 0; i < bought.size(); ++i) {
    RC_ASSERT(is_joined(unknown, spot_of(bought, i), bought.at(i, "cost")));
  }
  const Witness::List& deduced = witness.lists.at("deduced");
  for (std::size_t i = 0; i < deduced.size(); ++i) {
    const Spot spot = spot_of(deduced, i);
    const bool by_row = deduced.fields[2].symbols.at(deduced.at(i, "by")) == "row";
    RC_ASSERT(unknown.erase(spot) == 1U);
    for (const auto& [other, cost] : unknown) {
      RC_ASSERT((by_row ? other.first != spot.first : other.second != spot.second));
    }
  }
  RC_ASSERT(unknown.empty());
  return spent;
}

class Witnesses : public EachProblem {};
UPSOLVE_FOR_EACH_PROBLEM(Witnesses);

TEST_P(Witnesses, ProveTheAnswer) {
  using Proof = std::int64_t (*)(std::istream&, const Witness&);
  const std::map<std::string, Proof> proofs{
      {"crosses", prove_crosses},           {"dessert-cafe", prove_dessert_cafe},
      {"k-goodness", prove_k_goodness},     {"l-shaped-plots", prove_l_shaped_plots},
      {"rabbit-house", prove_rabbit_house}, {"checksum", prove_checksum}};
  EXPECT_TRUE(rc::check([&] {
    const std::string input = any_input(12);
    const Explanation explanation = explain(id(), Input::text(input));
    std::istringstream text(input);
    if (has_case_count()) next<int>(text);
    RC_ASSERT(proofs.at(id())(text, explanation.witness()) == explanation.answer());
  }));
}

TEST(WitnessList, RefusesWhatItLacks) {
  const Witness::List list{{{"row"}, {"column"}}, {3, 4}};
  EXPECT_EQ(list.at(0, "column"), 4);
  EXPECT_THROW(static_cast<void>(list.at(1, "row")), UsageError);
  EXPECT_THROW(static_cast<void>(list.at(0, "size")), UsageError);
}

}  // namespace
}  // namespace upsolve::testing
