// Draws the crosses of any table of sizes: ours, or a program's.
#pragma once

#include <vector>

#include "builtin/crosses/crosses.hpp"

namespace upsolve::crosses {

// The crosses that have an arm, or their centre, on `spot`.
std::vector<Cross> crosses_over(const algo::Grid<int>& sizes, int largest, doc::Spot spot);

std::vector<doc::Spot> cells_of(const Cross& cross);
std::vector<doc::Stroke> strokes_of(const Cross& cross, doc::Role role);

// The grid with the crosses on it. A bare star and a covered '.' are faults.
doc::Figure cover_figure(const Message& title, const algo::Flags& stars,
                         const algo::Grid<int>& sizes, const doc::Window& window);

// For the roles that the figure has.
std::vector<doc::Key> legend_of(const doc::Figure& cover);

}  // namespace upsolve::crosses
