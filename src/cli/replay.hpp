// Shell commands that repeat a part of the judging.
#pragma once

#include <string>

#include "cli/arguments.hpp"
#include "compile/cache.hpp"

namespace upsolve::cli {

// upsolve, as the user called it.
std::string own_name();

// Judges the same source on `input`, which is in the command if it is short and else in the cache.
// Empty if it is long and there is no cache.
std::string replay_command(const Arguments& arguments, const std::string& problem,
                           const std::string& input, const compile::Cache& cache);

}  // namespace upsolve::cli
