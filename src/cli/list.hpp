#pragma once

#include "cli/commands.hpp"

namespace upsolve::cli {

Status run_list(const Arguments& arguments, Console& console);

}  // namespace upsolve::cli
