// `list` and `show`, for a folder.
#pragma once

#include "cli/commands.hpp"
#include "package/package.hpp"

namespace upsolve::cli {

Status list_folder(const package::Path& folder, const Arguments& arguments, const Console& console);
Status show_folder(const package::Path& folder, const Arguments& arguments, const Console& console);

}  // namespace upsolve::cli
