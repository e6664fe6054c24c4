// What describes the command line: --help, and the files that are installed.
#pragma once

#include "cli/commands.hpp"

namespace upsolve::cli {

std::string general_help(Language language);
std::string command_help(const Command& command, Language language);

std::string man_page();
std::string bash_completion();
std::string zsh_completion();
std::string fish_completion();

}  // namespace upsolve::cli
