// The cells to buy, and the order in which the checksums give away the others.
#pragma once

#include <cstdint>
#include <vector>

#include "builtin/checksum/checksum.hpp"

namespace upsolve::checksum {

struct Edge {
  doc::Spot spot;
  int cost;
  bool is_bought = false;
};

// When its turn comes, the cell is the only unknown one in this line.
struct Deduction {
  doc::Spot spot;
  bool by_row;
};

struct Findings {
  Matrix matrix;
  // The lost cells in Kruskal's order: the dearest first.
  std::vector<Edge> edges{};
  std::vector<Deduction> deductions{};
  std::int64_t answer = 0;
};

// The cells that are not bought and make a cycle with `bought`.
std::vector<doc::Spot> cycle_with(const Findings& findings, doc::Spot bought);

Witness witness_of(const Findings& findings);
Message summary_of(const Findings& findings);
builtin::Drawing draw(const Findings& findings, const doc::View& view);

}  // namespace upsolve::checksum
