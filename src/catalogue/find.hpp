// Finds the problem that a user means by a name or a path.
#pragma once

#include <optional>
#include <string>

#include "problem/problem.hpp"

namespace upsolve::catalogue {

// Throws UsageError and InputError.
problem::Problem open_problem(const std::string& name);

// Nothing if the name is not meant as a folder. A built-in problem's name is never one, so that
// `./NAME` is needed for a folder of that name. Throws UsageError.
std::optional<sandbox::Path> folder_named(const std::string& name);

bool is_built_in(const std::string& name);

}  // namespace upsolve::catalogue
