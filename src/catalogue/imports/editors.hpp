// The tests that an editor keeps for one source file, where it keeps them unless told otherwise.
#pragma once

#include <optional>

#include "catalogue/package.hpp"

namespace upsolve::catalogue {

// What to open as that source's problem: cph's or cph-ng's file, or for CP Editor and CompetiTest
// the source itself. Nothing if no editor has tests for it.
std::optional<Path> editors_problem(const Path& source);

// CP Editor's NAME_1.in, and CompetiTest's NAME_input0.txt or NAME.testcases. Throws InputError.
std::vector<TestFiles> tests_beside(const Path& source);

// With the limits and the comparison that a NAME.problem.yaml sets. Throws InputError.
Package load_beside(const Path& source);

}  // namespace upsolve::catalogue
