// A built-in problem's tests: its samples, and each family of inputs at each test set's sizes.
#pragma once

#include "problem/problem.hpp"

namespace upsolve::builtin {

// The inputs are made only when they are asked for, and are the same on every machine.
problem::Task task_of(const AnyDefinition& problem, machine::Isa isa);

// Leaves one test, with the time limit of the first set that it fits. Throws InputError if the
// input is not one that the contest allows.
void replace_tests(problem::Task& task, text::Source& input);

// Throws UsageError if there is none.
const problem::Test& test_named(const problem::Task& task, std::string_view name);

}  // namespace upsolve::builtin
