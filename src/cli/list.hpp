#pragma once

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "upsolve/upsolve.hpp"

namespace upsolve::cli {

// The cases, the memory and the test sets.
Rows limits_of(const ProblemInfo& problem, Language language);

Status run_list(const Arguments& arguments, Console& console);

}  // namespace upsolve::cli
