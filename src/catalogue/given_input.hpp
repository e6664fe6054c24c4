// Finds the answer to an input that a user gives for a package.
#pragma once

#include "catalogue/package.hpp"

namespace upsolve::catalogue {

struct MatchedTest {
  // Without its tests.
  FileGroup set;
  TestFiles test;
};

bool has_input(const TestFiles& test, std::string_view input);

// The package's own test that has this input, or else the input with any answer that is beside its
// file. Throws InputError, and UsageError for an interactive problem.
MatchedTest match_for(const Package& package, text::Source& source);

}  // namespace upsolve::catalogue
