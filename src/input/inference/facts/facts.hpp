// The steps that fill in a spec, in their order. Each says only what all the inputs keep.
#pragma once

#include "input/inference/facts/spec.hpp"

namespace upsolve::inference {

// Digits that happen to be as many as an earlier value are one number, if a limit says so.
void take_stated_numbers(Table& table, const Naming& naming, const ParsedStatement& statement);
// Rows of edges become a tree or a graph.
void find_graphs(InputSpec& spec);
// The statement's limits, but for those that an input breaks.
void take_stated_limits(InputSpec& spec);
// Where the statement gives no range or no letters, the inputs do.
void find_ranges(InputSpec& spec);
// Orders, distinct values, and how the values of a line compare.
void find_unstated_rules(InputSpec& spec);
// Letters that occur once, borders, corners and symmetry.
void find_grid_rules(InputSpec& spec);

}  // namespace upsolve::inference
