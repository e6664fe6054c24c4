#include "builtin/crosses/witness.hpp"

#include <algorithm>
#include <utility>

namespace upsolve::crosses {
namespace {

using builtin::at;
using doc::Spot;

// From any other centre, the arm towards the star would cross a '.'.
std::vector<Obstacle> obstacles_to(Spot star, const Findings& findings) {
  std::vector<Obstacle> obstacles;
  const auto add = [&](Spot centre, int size) {
    obstacles.push_back(
        {centre, size, blocker_of(findings.stars, centre, at(findings.sizes, centre))});
  };
  add(star, 1);
  for (const algo::Step side : algo::kSides) {
    for (int distance = 1;; ++distance) {
      const Spot centre = builtin::moved(star, side, distance);
      if (findings.stars.get_or(centre.row, centre.col, 0) == 0) break;
      add(centre, distance);
    }
  }
  return obstacles;
}

}  // namespace

Spot blocker_of(const algo::Flags& stars, Spot centre, int fitting) {
  const int length = at(stars, centre) == 0 ? 0 : fitting + 1;
  const auto* const side = std::ranges::find_if(algo::kSides, [&](algo::Step step) {
    const Spot tip = builtin::moved(centre, step, length);
    return stars.get_or(tip.row, tip.col, 0) == 0;
  });
  return builtin::moved(centre, *side, length);
}

std::optional<Spot> first_set(const algo::Flags& flags) {
  const auto index = static_cast<int>(std::ranges::find(flags.cells(), 1) - flags.cells().begin());
  if (index == std::ssize(flags.cells())) return std::nullopt;
  return Spot{index / flags.cols(), index % flags.cols()};
}

Witness witness_of(const Findings& findings) {
  Witness witness;
  if (findings.unreached) {
    witness.numbers = {{"star_row", findings.unreached->row + 1},
                       {"star_column", findings.unreached->col + 1}};
    Witness::List& list = witness.lists["obstacles"] =
        builtin::list_of({"row", "column", "size", "blocker_row", "blocker_column"});
    for (const auto& [centre, size, blocker] : findings.obstacles) {
      builtin::add(list, {centre.row + 1, centre.col + 1, size, blocker.row + 1, blocker.col + 1});
    }
    return witness;
  }
  Witness::List& list = witness.lists["crosses"] = builtin::list_of({"row", "column", "size"});
  findings.sizes.for_each([&](int row, int col) {
    const int size = findings.sizes(row, col);
    if (size > 0) builtin::add(list, {row + 1, col + 1, size});
  });
  return witness;
}

builtin::Explainer Crosses::explain(Case stars) {
  algo::Grid<int> sizes = largest_crosses(stars);
  Findings findings{std::move(stars), std::move(sizes)};
  findings.unreached = first_set(bare_stars(findings.stars, findings.sizes));
  if (findings.unreached) {
    findings.obstacles = obstacles_to(*findings.unreached, findings);
  } else {
    findings.answer =
        std::ranges::count_if(findings.sizes.cells(), [](int size) { return size > 0; });
  }
  return builtin::explainer_of(std::move(findings));
}

}  // namespace upsolve::crosses
