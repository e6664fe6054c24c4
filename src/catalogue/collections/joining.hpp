// A folder of samples from a Baekjoon page, and that problem's entry in a collection, are one
// problem.
#pragma once

#include "catalogue/package.hpp"

namespace upsolve::catalogue {

// The collection's entry, with the folder's limits and any tests that only the folder has. As it is
// if there is no such entry, or if it says itself how to check outputs. Throws InputError.
Package joined(Package own);

}  // namespace upsolve::catalogue
