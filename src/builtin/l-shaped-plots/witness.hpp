// The four tables of run lengths, and the Ls that have their corner at each cell.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "builtin/l-shaped-plots/l_shaped_plots.hpp"

namespace upsolve::l_shaped_plots {

// By their places in algo::kSides.
inline constexpr std::array<int, 2> kVerticals{0, 1};
inline constexpr std::array<int, 2> kHorizontals{2, 3};

// Its length includes the corner.
struct Arm {
  int side;
  int length;
};

struct LShape {
  Arm vertical;
  Arm horizontal;
};

struct Findings {
  // In the order of algo::kSides.
  std::array<algo::Grid<int>, 4> runs;
  algo::Grid<int> corners;
  std::int64_t answer = 0;
};

std::vector<LShape> shapes_at(const Findings& findings, doc::Spot corner);

Witness witness_of(const Findings& findings);
Message summary_of(const Findings& findings);
builtin::Drawing draw(const Findings& findings, const doc::View& view);

}  // namespace upsolve::l_shaped_plots
