#pragma once

#include <string>

#include "cli/commands.hpp"

namespace upsolve::cli {

std::string general_help(Language language);
std::string command_help(const Command& command, Language language);

}  // namespace upsolve::cli
