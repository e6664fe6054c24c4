#include "builtin/dessert-cafe/witness.hpp"

#include <array>
#include <utility>

namespace upsolve::dessert_cafe {

using builtin::at;
using doc::Spot;

std::vector<Spot> cells_of(const Tour& tour) {
  constexpr std::array<algo::Step, 4> kRound{{{1, 1}, {1, -1}, {-1, -1}, {-1, 1}}};
  std::vector<Spot> cells;
  Spot spot{tour.row, tour.col};
  for (int turn = 0; turn < 4; ++turn) {
    for (int step = 0; step < (turn % 2 == 0 ? tour.right : tour.left); ++step) {
      cells.push_back(std::exchange(spot, builtin::moved(spot, kRound[turn])));
    }
  }
  return cells;
}

std::optional<Repeat> repeat_in(const algo::Grid<int>& kinds, const std::vector<Spot>& cells) {
  std::array<std::optional<std::size_t>, kKinds + 1> met{};
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (const auto first = std::exchange(met[at(kinds, cells[i])], i)) return Repeat{*first, i};
  }
  return std::nullopt;
}

bool for_each_tour(Spot origin, int side, int height,
                   const std::function<bool(const Tour&)>& visit) {
  for (int right = 1, left = height - 1; left >= 1; ++right, --left) {
    for (int row = 0; row + height < side; ++row) {
      for (int col = left; col + right < side; ++col) {
        if (!visit({origin.row + row, origin.col + col, right, left})) return false;
      }
    }
  }
  return true;
}

std::int64_t count_tours(int side, int least_height) {
  std::int64_t count = 0;
  for (std::int64_t height = least_height; height < side; ++height) {
    count += (height - 1) * (side - height) * (side - height);
  }
  return count;
}

Witness witness_of(const Findings& findings) {
  const algo::Grid<int>& kinds = findings.kinds;
  Witness witness;
  Witness::List& best = witness.lists["tour"] = builtin::list_of({"row", "column", "kind"});
  for (const Spot spot : findings.best ? cells_of(*findings.best) : std::vector<Spot>()) {
    builtin::add(best, {spot.row + 1, spot.col + 1, at(kinds, spot)});
  }
  witness.numbers["longer_tour_count"] = count_tours(kinds.rows(), findings.next_height());
  Witness::List& longer = witness.lists["longer_tours"] =
      builtin::list_of({"row", "column", "right", "left", "repeated_kind"});
  const auto add = [&](const Tour& tour) {
    const std::vector<Spot> cells = cells_of(tour);
    if (const std::optional<Repeat> repeat = repeat_in(kinds, cells)) {
      builtin::add(longer, {tour.row + 1, tour.col + 1, tour.right, tour.left,
                            at(kinds, cells[repeat->first])});
    }
    return longer.size() < builtin::kLongestList;
  };
  for (int height = findings.next_height(); height < kinds.rows(); ++height) {
    if (!for_each_tour({0, 0}, kinds.rows(), height, add)) break;
  }
  return witness;
}

builtin::Explainer DessertCafe::explain(Case kinds) {
  const std::optional<Tour> best = longest_tour(kinds);
  return builtin::explainer_of(Findings{std::move(kinds), best, best ? 2 * best->height() : -1});
}

}  // namespace upsolve::dessert_cafe
