#include "language/cache.hpp"

#include <algorithm>
#include <chrono>
#include <utility>
#include <vector>

#include "algo/hash.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::language {
namespace {

namespace fs = std::filesystem;
using sandbox::Path;

// Another run may still be using an entry that is younger than this.
constexpr std::chrono::hours kLongestUse{2};

// By renaming, so that nobody finds half of it.
void discard(const Path& entry) {
  const sandbox::TemporaryFolder bin(entry.parent_path());
  std::error_code ignored;
  fs::rename(entry, bin.path() / "entry", ignored);
}

std::string list_of(const Path& folder) {
  std::string names;
  for (const fs::directory_entry& file : fs::recursive_directory_iterator(folder)) {
    names += file.path().lexically_relative(folder).string() + '\n';
  }
  return names;
}

// Programs that clean caches take out old files one by one.
bool is_whole(const Path& entry) {
  const std::optional<std::string> names = sandbox::read_file(entry / "list", std::string::npos);
  std::error_code ignored;
  return names && std::ranges::all_of(text::lines_of(*names), [&](std::string_view name) {
           return exists(symlink_status(entry / "files" / name, ignored));
         });
}

void prune(const Path& shelf, int capacity) {
  std::vector<std::pair<fs::file_time_type, Path>> entries;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(shelf, ignored)) {
    entries.emplace_back(entry.last_write_time(ignored), entry.path());
  }
  std::ranges::sort(entries, std::greater());
  for (int rank = 0; const auto& [last_use, entry] : entries) {
    const bool is_unwanted = ++rank > capacity || !exists(entry / "key", ignored);
    if (is_unwanted && last_use < fs::file_time_type::clock::now() - kLongestUse) discard(entry);
  }
}

}  // namespace

Cache::Cache() : root_(sandbox::user_folder("XDG_CACHE_HOME", ".cache")) {
  std::error_code ignored;
  if (!root_.empty()) root_ /= "upsolve";
  if (create_directories(root_, ignored)) {
    permissions(root_, fs::perms::owner_all, ignored);  // It holds copies of the user's sources.
  }
  if (!is_directory(root_, ignored) || !sandbox::is_writable(root_)) {
    root_ = temporary_.emplace().path();
  }
}

std::optional<Path> Cache::folder(const Shelf& shelf, const std::string& key,
                                  const std::function<bool(const Path&)>& fill) const {
  const Path entry = root_ / shelf.name / text::format("{:016x}", algo::hash_of(key));
  std::error_code ignored;
  const auto is_there = [&] {
    return sandbox::read_file(entry / "key", key.size() + 1) == key && is_whole(entry);
  };
  if (is_there()) {
    last_write_time(entry, fs::file_time_type::clock::now(), ignored);
    return entry / "files";
  }
  create_directories(entry.parent_path(), ignored);
  const sandbox::TemporaryFolder draft(entry.parent_path());
  create_directory(draft.path() / "files");
  if (!fill(draft.path() / "files")) return std::nullopt;
  sandbox::write_file(draft.path() / "list", list_of(draft.path() / "files"));
  sandbox::write_file(draft.path() / "key", key);
  // If the name is taken, another run was quicker, or else the entry is damaged.
  fs::rename(draft.path(), entry, ignored);
  if (ignored && !is_there()) {
    discard(entry);
    fs::rename(draft.path(), entry, ignored);
  }
  prune(entry.parent_path(), shelf.capacity);
  return entry / "files";
}

}  // namespace upsolve::language
