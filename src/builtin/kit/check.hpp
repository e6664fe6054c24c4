#pragma once

#include <cstddef>

#include "builtin/kit/any_definition.hpp"
#include "text/source.hpp"
#include "upsolve/upsolve.hpp"

namespace upsolve::builtin {

// Room for a line about every cell of the largest grid.
inline constexpr std::size_t kLargestOutput = std::size_t{2} << 30;

// Throws InputError for a bad input, even where the output was wrong before that point.
CheckResult check_output(const AnyDefinition& problem, text::Source& input, text::Source& output,
                         machine::Isa isa);

}  // namespace upsolve::builtin
