// Folders that are kept by what they were made from. Any number of runs may share the cache, and
// the user may delete it whenever none is running.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "sandbox/files.hpp"

namespace upsolve::language {

// Entries of one kind, of which only so many are kept.
struct Shelf {
  std::string_view name;
  int capacity;
};

class Cache {
 public:
  // $XDG_CACHE_HOME/upsolve; or a temporary folder, if that cannot be written.
  Cache();

  [[nodiscard]] const sandbox::Path& root() const { return root_; }
  [[nodiscard]] bool is_temporary() const { return temporary_.has_value(); }

  // The folder for `key`. If there is none, `fill` makes it, and may return false to give up.
  [[nodiscard]] std::optional<sandbox::Path> folder(
      const Shelf& shelf, const std::string& key,
      const std::function<bool(const sandbox::Path& empty_folder)>& fill) const;

 private:
  sandbox::Path root_;
  std::optional<sandbox::TemporaryFolder> temporary_;
};

}  // namespace upsolve::language
