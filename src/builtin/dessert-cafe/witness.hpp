// The best tour, and a repeated kind on each tour that is longer.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "builtin/dessert-cafe/dessert_cafe.hpp"

namespace upsolve::dessert_cafe {

struct Findings {
  algo::Grid<int> kinds;
  std::optional<Tour> best;
  std::int64_t answer;

  // Of the shortest tours that would be better.
  [[nodiscard]] int next_height() const { return best ? best->height() + 1 : 2; }
};

// Clockwise from the top corner.
std::vector<doc::Spot> cells_of(const Tour& tour);

// The places in `cells` of the first kind that comes again, and of its second time.
struct Repeat {
  std::size_t first;
  std::size_t second;
};
std::optional<Repeat> repeat_in(const algo::Grid<int>& kinds, const std::vector<doc::Spot>& cells);

// Those in a square of this side whose corner is `origin`, until `visit` gives false.
bool for_each_tour(doc::Spot origin, int side, int height,
                   const std::function<bool(const Tour&)>& visit);
// How many are at least this high, in a grid of this side.
std::int64_t count_tours(int side, int least_height);

Witness witness_of(const Findings& findings);
Message summary_of(const Findings& findings);
builtin::Drawing draw(const Findings& findings, const doc::View& view);

}  // namespace upsolve::dessert_cafe
