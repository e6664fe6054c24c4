// The problems that a source's path may be naming by their numbers.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sandbox/files.hpp"

namespace upsolve::catalogue {

// Those that could be Baekjoon's: 1753 in BOJ_1753_v2, but none in 0412, in 2007년 or in
// Codeforces' 1753A.
std::vector<std::string> numbers_in_name(std::string_view name);

// From the file's own name, or else the nearest folder's that has one; but not from a title. They
// need not exist.
std::vector<std::string> names_by_number(const sandbox::Path& source);

}  // namespace upsolve::catalogue
