// The installed files that describe the command line.
#pragma once

#include <string>

namespace upsolve::cli {

std::string man_page();
std::string bash_completion();
std::string zsh_completion();
std::string fish_completion();

}  // namespace upsolve::cli
