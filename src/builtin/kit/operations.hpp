// Solving, checking, validating and generating a whole input, for any problem.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "builtin/kit/any_definition.hpp"
#include "text/source.hpp"
#include "text/writer.hpp"
#include "upsolve/upsolve.hpp"

namespace upsolve::builtin {

// Writes the answers in order, on up to `threads` threads; the text does not depend on how many.
// On an InputError, the answers to the cases before it have been written.
void solve_all(const AnyDefinition& problem, text::Source& source, const Solver& solver,
               int threads, text::Writer& output);

// Room for a line about every cell of the largest grid.
inline constexpr std::size_t kLargestOutput = std::size_t{2} << 30;

// Throws InputError for a bad input, even where the output was wrong before that point.
CheckResult check_output(const AnyDefinition& problem, text::Source& input, text::Source& output,
                         machine::Isa isa);

// A broken limit is in the result. Text that is not in the problem's format throws InputError.
Validation validate_input(const AnyDefinition& problem, text::Source& source, machine::Isa isa);

struct Recipe {
  // Counts in the problem's `families()`.
  std::size_t family;
  std::uint64_t seed;
  std::optional<int> size;
  std::optional<int> cases;
};

// The input keeps the contest's limits unless the recipe asks for more. Throws UsageError, before
// it writes anything, if the recipe asks for what `solve` would refuse.
void generate_input(const AnyDefinition& problem, const Recipe& recipe, text::Writer& output);

}  // namespace upsolve::builtin
