// The commands that work on inputs.
#pragma once

#include "cli/commands.hpp"

namespace upsolve::cli {

Status run_solve(const Arguments& arguments, Console& console);
Status run_validate(const Arguments& arguments, Console& console);
Status run_check(const Arguments& arguments, Console& console);
Status run_gen(const Arguments& arguments, Console& console);

}  // namespace upsolve::cli
