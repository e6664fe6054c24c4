// The test cases of a validator's inputs.
#pragma once

#include "input/validator/runner.hpp"

namespace upsolve::validator {

// Whether the validator says that its first number counts cases, by calling setTestCase or by a
// name such as T, tc or testCount. "N, and then N lines" alone may as well be a list to sort.
bool counts_cases(std::span<const Trace> examples, const Habits& habits);

// The first read of each; empty unless there are T, and each starts a line.
Run case_starts_in(const Trace& trace);
std::vector<std::string> cases_in(const Trace& trace);

// Whether the examples' cases are also legal alone, and in another order. Those that bear their own
// numbers are not, nor those with a blank line between them.
bool are_cases_apart(std::span<const Trace> examples, Runner& runner);

}  // namespace upsolve::validator
