// What is in a folder.
#pragma once

#include <string>
#include <vector>

#include "sandbox/files.hpp"

namespace upsolve::sandbox {

// In the order of their names, but for those that start with "." or "-". Throws InputError.
std::vector<Path> entries_of(const Path& folder);
// Those of them that are folders, less the links that lead back up.
std::vector<Path> folders_in(const Path& folder);

// These are false where the filesystem's own would throw.
bool is_folder(const Path& path);
bool is_file(const Path& path);

// "2" before "10".
bool is_naturally_before(const std::string& one, const std::string& other);

}  // namespace upsolve::sandbox
