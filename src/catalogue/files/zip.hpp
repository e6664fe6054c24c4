// Zip files, by minizip. All of these throw InputError.
#pragma once

#include <cstdint>
#include <vector>

#include "sandbox/files.hpp"

namespace upsolve::catalogue {

using sandbox::Path;

// Going by its name. A .kpp is a zipped Kattis package.
bool is_zip(const Path& file);

// Without folders, and without what macOS adds. Every name stays inside the zip.
std::vector<Path> files_in_zip(const Path& zip);

// What is left of the bytes that one problem may unpack. A small zip can fill any disk.
class UnzipBudget {
 public:
  // Throws if the zip would take more.
  void spend_on(const Path& zip);

 private:
  static constexpr std::uint64_t kMostBytes = std::uint64_t{2} << 30;

  std::uint64_t left_ = kMostBytes;
};

// Makes only plain files and folders, and only under `folder`. Throws WriteError if the disk is
// full.
void unzip(const Path& zip, const Path& folder);

}  // namespace upsolve::catalogue
