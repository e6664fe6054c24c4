#pragma once

#include "cli/commands.hpp"

namespace upsolve::cli {

Command verify_command();

}  // namespace upsolve::cli
