// The files that a source seems to read its input from, or write its answers to.
#pragma once

#include "language/syntax.hpp"
#include "sandbox/job.hpp"

namespace upsolve::language {

struct FileNames {
  sandbox::Words inputs;
  sandbox::Words outputs;
};

// Relative names only. It errs towards too many, since a name that is never opened does no harm.
FileNames file_names_in(const Outline& outline);

}  // namespace upsolve::language
