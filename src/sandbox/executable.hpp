#pragma once

#include <cstdint>

#include "sandbox/files.hpp"

namespace upsolve::sandbox {

// What the loader must reserve before a compiled program starts; 0 for any other file.
std::int64_t static_bytes_of(const Path& file);

}  // namespace upsolve::sandbox
