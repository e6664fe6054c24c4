// What is taken out of the cache, and when. Nothing that is marked as in use ever is.
#pragma once

#include <cstdint>
#include <string>

#include "language/cache.hpp"

namespace upsolve::language {

inline constexpr std::uint64_t kMostCacheBytes = std::uint64_t{2} << 30;
inline constexpr const char* kToolsFolder = "tools";

// A new holder of marks on a cache's entries, and the number that stands for an entry there.
sandbox::Uses uses_in(const sandbox::Path& root);
std::uint64_t number_of(const sandbox::Path& entry);

// Of a file or a folder, in whole blocks.
std::uint64_t bytes_under(const sandbox::Path& path);

// Renames it, so that nobody finds half of it while it is deleted. Returns the new path.
sandbox::Path set_aside(const sandbox::Path& entry);

// For the entry of `key`, in the area's folder.
void make_room_in(const sandbox::Path& folder, const CacheArea& area, const std::string& key);

// Removes what was used longest ago, down to kMostCacheBytes. Measuring takes time, so after a
// small addition it may be left to a later call.
void keep_to_size(const sandbox::Path& root, std::uint64_t added_bytes);

}  // namespace upsolve::language
