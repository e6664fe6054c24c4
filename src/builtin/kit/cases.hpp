// Cases as pieces of text, from which inputs are put together.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "builtin/kit/any_definition.hpp"
#include "text/source.hpp"

namespace upsolve::builtin {

// Each is as the problem's `write` gives it.
using Cases = std::vector<std::string>;

inline text::Scanner scanner_of(const std::string& one_case) {
  return {{.text = one_case}, one_case.data()};
}

std::string make_case(const AnyDefinition& problem, std::size_t family, algo::Random& random,
                      int size);

// N, or the longer side of a grid.
int size_of(const AnyDefinition& problem, const std::string& one_case);
// How many cells, letters or numbers follow the header.
std::int64_t value_count(const AnyDefinition& problem, const std::string& one_case);

// With T, if the problem has it.
std::string input_of(const AnyDefinition& problem, std::span<const std::string> cases);
// Throws InputError.
Cases cases_of(const AnyDefinition& problem, text::Source& input);

}  // namespace upsolve::builtin
