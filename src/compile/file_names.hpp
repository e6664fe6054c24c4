// The files that a source seems to read its input from, or write its answers to.
#pragma once

#include "compile/syntax.hpp"
#include "run/job.hpp"

namespace upsolve::compile {

struct FileNames {
  run::Words inputs;
  run::Words outputs;
};

// Relative names only. It errs towards too many, since a name that is never opened does no harm.
FileNames file_names_in(const Outline& outline);

}  // namespace upsolve::compile
