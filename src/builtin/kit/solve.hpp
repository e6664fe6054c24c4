#pragma once

#include "builtin/kit/any_definition.hpp"
#include "text/source.hpp"
#include "text/writer.hpp"

namespace upsolve::builtin {

// Writes the answers in order, on up to `threads` threads; the text does not depend on how many.
// On an InputError, the answers to the cases before it have been written.
void solve_all(const AnyDefinition& problem, text::Source& source, const Solver& solver,
               int threads, text::Writer& output);

}  // namespace upsolve::builtin
