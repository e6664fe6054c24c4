// `list` and `show`, for a folder.
#pragma once

#include "catalogue/package.hpp"
#include "cli/commands.hpp"

namespace upsolve::cli {

Status list_folder(const catalogue::Path& folder, const Arguments& arguments,
                   const Console& console);
Status show_folder(const catalogue::Path& folder, const Arguments& arguments,
                   const Console& console);

}  // namespace upsolve::cli
