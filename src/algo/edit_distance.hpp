#pragma once

#include <string_view>

namespace upsolve::algo {

// The fewest insertions, deletions, changes and swaps of neighbours that turn one text into the
// other, editing no byte twice. O(|from| * |to|).
int edit_distance(std::string_view from, std::string_view to);

}  // namespace upsolve::algo
