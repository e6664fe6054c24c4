// A package as the judge sees it.
#pragma once

#include "catalogue/package.hpp"
#include "problem/problem.hpp"
#include "text/source.hpp"

namespace upsolve::catalogue {

// Throws UsageError, which names the features, if the package needs any that upsolve lacks.
problem::Task task_of(const Package& package);

// Leaves one test: the package's own that has this input, or else the input with the answer that is
// beside its file. Throws InputError if there is neither, and UsageError for an interactive
// problem.
Package with_only(const Package& package, text::Source& input);

}  // namespace upsolve::catalogue
