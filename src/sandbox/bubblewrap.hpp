// What a sandbox shows of the machine.
#pragma once

#include <string_view>

#include "sandbox/sandbox.hpp"

namespace upsolve::sandbox {

// Where a view's program folder appears.
inline constexpr std::string_view kProgramFolder = "/program";

// bubblewrap's options, up to the command.
Words bubblewrap_options(const View& view);

}  // namespace upsolve::sandbox
