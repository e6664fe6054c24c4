#pragma once

#include "cli/commands.hpp"

namespace upsolve::cli {

Status run_explain(const Arguments& arguments, Console& console);

}  // namespace upsolve::cli
