// A bundle is one file that stands for a folder: a zip, or the file in which the cph or cph-ng
// editor extension keeps a problem. It is unpacked into the cache, and read from there.
#pragma once

#include <optional>
#include <vector>

#include "sandbox/files.hpp"

namespace upsolve::catalogue {

using sandbox::Path;

bool is_bundle(const Path& file);

// Those that cph and cph-ng have saved for the sources in a folder.
std::vector<Path> cph_files_in(const Path& folder);

// Where the files of a folder, a bundle or a folder in a bundle (`contest.zip/A`) can be read.
// Nothing if the path is none of those. Throws InputError.
std::optional<Path> unpacked(const Path& path);

// A zip often holds just one folder, which holds the rest.
Path without_wrappers(Path folder);

// cph-ng keeps gzipped JSON, at WORKSPACE/.cph-ng/sub/A.cpp.bin for WORKSPACE/sub/A.cpp. This goes
// by the path.
bool is_cph_ng_file(const Path& file);
// One for each workspace that has it. The source's path is absolute.
std::vector<Path> cph_ng_files_for(const Path& source);
// As plain tests, with links to the files that it names. Throws InputError and WriteError.
void unpack_cph_ng(const Path& file, const Path& folder);

}  // namespace upsolve::catalogue
