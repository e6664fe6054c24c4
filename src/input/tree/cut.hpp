// Takes turns out of all that one size counts, and keeps the rest of the input in step.
#pragma once

#include "input/tree/tree.hpp"

namespace upsolve::tree {

// The places from `first`, which counts from 0.
struct Gap {
  Number first;
  Number length;
  // Whether labels follow their places: with the second of 7 8 9 cut, the label 3 becomes 2.
  bool renumbers = true;
};

void cut(const Tree& tree, const Size& size, const Gap& gap, Edit& edit);

// At least 1.
Number largest_size_in(const Tree& tree);
// Cuts the sizes in one proportion, so that the largest is `size`. A label keeps where it lies
// among the places, so the input is of the same kind as before.
Edit scaled(const Tree& tree, Number size);

}  // namespace upsolve::tree
