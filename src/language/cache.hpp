// Folders that are kept by what they were made from. Any number of runs may share the cache, and
// the user may delete it whenever none is running. What a Cache has handed out stays while it
// lives.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "sandbox/files.hpp"
#include "sandbox/lock.hpp"
#include "upsolve/errors.hpp"

namespace upsolve::language {

// Entries of one kind, of which only so many are kept.
struct CacheArea {
  std::string_view name;
  int capacity;
  // A key's first line names a thing, and its new entry takes the place of its older ones.
  bool has_versions = false;
};

// Safe on many threads.
class Cache {
 public:
  using Fill = std::function<bool(const sandbox::Path& empty_folder)>;

  // $XDG_CACHE_HOME/upsolve; or a temporary folder, if that cannot be written or proves to be full.
  Cache();
  Cache(const Cache&) = delete;
  Cache& operator=(const Cache&) = delete;
  // If it has added anything, this is when the cache is cut down to its size limit.
  ~Cache();

  [[nodiscard]] sandbox::Path root() const;
  [[nodiscard]] bool is_temporary() const;
  // Why it has moved to a temporary folder in the middle of the work, if it has.
  [[nodiscard]] std::optional<Message> shortfall() const;

  // For compilers to keep what they like in. Throws WriteError.
  [[nodiscard]] sandbox::Path tools() const;

  // Nothing if it has not been made yet.
  [[nodiscard]] std::optional<sandbox::Path> find(const CacheArea& area,
                                                  const std::string& key) const;

  // The folder for `key`. If there is none, `fill` makes it, while others that want it wait. `fill`
  // may return false to give up, and is called again if it throws WriteError. Throws Cancelled.
  [[nodiscard]] std::optional<sandbox::Path> folder(const CacheArea& area, const std::string& key,
                                                    const Fill& fill,
                                                    const std::stop_token& cancel = {}) const;

  // For a file that has grown since its folder was made.
  void note_growth(std::uint64_t bytes) const { added_bytes_ += bytes; }

 private:
  void mark_as_used(const sandbox::Path& entry) const;
  std::optional<sandbox::Path> folder_under(const sandbox::Path& root, const CacheArea& area,
                                            const std::string& key, const Fill& fill,
                                            const std::stop_token& cancel) const;

  sandbox::Path root_;
  // Marks what it has handed out, and apart from that the tools, which it is done with sooner.
  mutable std::optional<sandbox::Uses> entries_in_use_;
  mutable std::optional<sandbox::Uses> tools_in_use_;
  mutable std::atomic<std::uint64_t> added_bytes_ = 0;
  mutable std::mutex mutex_;
  mutable std::optional<sandbox::TemporaryFolder> temporary_;
  mutable std::optional<Message> shortfall_;
};

}  // namespace upsolve::language
