// The file in which the cph-ng editor extension keeps a source's problem: gzipped JSON, at
// WORKSPACE/.cph-ng/sub/A.cpp.bin for WORKSPACE/sub/A.cpp.
#pragma once

#include <vector>

#include "sandbox/files.hpp"

namespace upsolve::catalogue {

// Going by its path.
bool is_cph_ng_file(const sandbox::Path& file);

// One for each workspace that has it. The source's path is absolute.
std::vector<sandbox::Path> cph_ng_files_for(const sandbox::Path& source);

// As plain tests, with links to the files that it names. Throws InputError and WriteError.
void unpack_cph_ng(const sandbox::Path& file, const sandbox::Path& folder);

}  // namespace upsolve::catalogue
