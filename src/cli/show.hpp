#pragma once

#include "cli/commands.hpp"

namespace upsolve::cli {

Status run_show(const Arguments& arguments, Console& console);

}  // namespace upsolve::cli
