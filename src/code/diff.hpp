#pragma once

#include <string>
#include <string_view>

namespace upsolve::code {

// As `diff -u` prints it, with one line of context, so that `patch` takes it. O(n * m) in the lines
// between the first change and the last.
std::string unified_diff(const std::string& name, std::string_view before, std::string_view after);

}  // namespace upsolve::code
