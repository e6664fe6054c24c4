// The habits that show only in a whole block: sentinels, edges, diagonals and a grid's marks.
#pragma once

#include "input/validator/habits.hpp"

namespace upsolve::validator {

// The reads of a site, parted wherever its head is read.
std::vector<Run> blocks_in(const Trace& trace, int site, int head, bool ends_with_line);

// The other habits have been learned.
void learn_from_blocks(std::span<const Trace> examples, Habits& habits);

}  // namespace upsolve::validator
