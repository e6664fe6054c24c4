// Cases as pieces of text, from which inputs are put together.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "problem/any_problem.hpp"
#include "text/source.hpp"

namespace upsolve::problem {

// Each is as the problem's `write` gives it.
using Cases = std::vector<std::string>;

inline text::Scanner scanner_of(const std::string& one_case) {
  return {{.text = one_case}, one_case.data()};
}

std::string make_case(const AnyProblem& problem, std::size_t family, algo::Random& random,
                      int size);

// N, or the longer side of a grid.
int size_of(const AnyProblem& problem, const std::string& one_case);
// How many cells, letters or numbers follow the header.
std::int64_t value_count(const AnyProblem& problem, const std::string& one_case);

// With T, if the problem has it.
std::string input_of(const AnyProblem& problem, std::span<const std::string> cases);
// Throws InputError.
Cases cases_of(const AnyProblem& problem, text::Source& input);

}  // namespace upsolve::problem
