// The safe heights, and for each cell the peak that forbids anything lower.
#pragma once

#include <cstdint>

#include "builtin/rabbit-house/rabbit_house.hpp"

namespace upsolve::rabbit_house {

struct Findings {
  algo::Grid<int> before;
  algo::Grid<int> after;
  algo::Grid<int> added;
  // The cell itself, where it gets no boxes.
  algo::Grid<doc::Spot> peaks;
  std::int64_t answer = 0;
};

Witness witness_of(const Findings& findings);
Message summary_of(const Findings& findings);
builtin::Drawing draw(const Findings& findings, const doc::View& view);

}  // namespace upsolve::rabbit_house
