// The edits that make an input smaller or plainer, in passes.
#pragma once

#include "algo/neighbours.hpp"
#include "input/tree/tree.hpp"

namespace upsolve::tree {

// It refers to its tree, which must outlive it.
using Pass = algo::Pass<Edit>;

// Every tree has the same passes, some of them empty, with the largest changes first.
algo::Neighbours<Edit> passes_over(const Tree& tree);
Pass pass_over(const Tree& tree, Index which);

// For two inputs of one length: whether it is nearer to 0 where they first differ.
bool is_plainer(const Tree& tree, const Tree& than);

}  // namespace upsolve::tree
