// Pairs the inputs in a folder with their answers.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "catalogue/package.hpp"

namespace upsolve::catalogue {

// N.in with N.ans, in the order of their names. Where one of the two is missing, the test has a
// fault. Their names start with `prefix`.
std::vector<TestFiles> tests_in(const Path& folder, const std::string& prefix);

// The same, and also N.in with N.out, and sample_input.txt with sample_output.txt; 2 before 10.
std::vector<TestFiles> plain_tests_in(const Path& folder, const std::string& prefix);

// Where the answer to an input would be, going by the names above. Empty if its name is none of
// them.
Path answer_beside(const Path& input);

}  // namespace upsolve::catalogue
