// Random edits, which make inputs that are like a given one.
#pragma once

#include "input/tree/tree.hpp"
#include "problem/mutation.hpp"

namespace upsolve::tree {

Edit mutation_of(const Tree& tree, const problem::Mutation& mutation);

}  // namespace upsolve::tree
