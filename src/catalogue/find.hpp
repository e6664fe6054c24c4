// The task that a command's arguments name: a built-in problem's, or a folder's.
#pragma once

#include <optional>

#include "catalogue/package.hpp"
#include "cli/arguments.hpp"
#include "problem/problem.hpp"
#include "text/source.hpp"

namespace upsolve::cli {

// Nothing if PROBLEM is not meant as a folder. A built-in problem's name is never one, so that
// `./NAME` is needed for a folder of that name.
std::optional<catalogue::Path> folder_of(const Arguments& arguments);

// The id, for a command that needs a solver and so takes no folder.
const std::string& problem_of(const Arguments& arguments);

// Throws UsageError if the folder only holds problems, and InputError.
catalogue::Package package_in(const catalogue::Path& folder);

// "-" is standard input.
text::Source source_named(const std::string& file);

problem::Task task_of(const Arguments& arguments);

}  // namespace upsolve::cli
