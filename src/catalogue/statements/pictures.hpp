// The files that a statement may show.
#pragma once

#include <string_view>

#include "doc/prose.hpp"
#include "sandbox/files.hpp"

namespace upsolve::catalogue {

// "image/png". Empty if the name is no picture's.
std::string_view picture_type(const sandbox::Path& file);

// Each picture gets its file's real path. One that is not within `package`, as on the web, becomes
// its name in brackets.
doc::Pieces with_picture_files(doc::Pieces pieces, const sandbox::Path& document,
                               const sandbox::Path& package);

}  // namespace upsolve::catalogue
