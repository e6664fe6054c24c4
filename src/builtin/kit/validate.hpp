#pragma once

#include "builtin/kit/any_definition.hpp"
#include "text/source.hpp"
#include "upsolve/upsolve.hpp"

namespace upsolve::builtin {

// A broken limit is in the result. Text that is not in the problem's format throws InputError.
Validation validate_input(const AnyDefinition& problem, text::Source& source, machine::Isa isa);

}  // namespace upsolve::builtin
