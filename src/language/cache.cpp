#include "language/cache.hpp"

#include <algorithm>
#include <exception>

#include "algo/hash.hpp"
#include "language/cache_trimming.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::language {
namespace {

namespace fs = std::filesystem;
using sandbox::Path;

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

Path entry_for(const Path& root, const CacheArea& area, const std::string& key) {
  return root / area.name / text::format("{:016x}", algo::hash_of(key));
}

// If so, it counts as used now.
bool holds(const Path& entry, const std::string& key) {
  if (sandbox::read_file(entry / "key", key.size() + 1) != key || !is_whole(entry)) return false;
  std::error_code ignored;
  last_write_time(entry, fs::file_time_type::clock::now(), ignored);
  return true;
}

}  // namespace

Cache::Cache() : root_(sandbox::user_folder("XDG_CACHE_HOME", ".cache")) {
  std::error_code ignored;
  if (!root_.empty()) root_ /= "upsolve";
  if (create_directories(root_, ignored)) {
    permissions(root_, fs::perms::owner_all, ignored);  // It holds copies of the user's sources.
  }
  if (!is_directory(root_, ignored) || !sandbox::is_writable(root_)) temporary_.emplace();
}

Cache::~Cache() {
  if (added_bytes_ == 0 || root_.empty()) return;
  tools_in_use_.reset();
  try {
    keep_to_size(root_, added_bytes_);
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): a later run will see to it.
  }
}

void Cache::mark_as_used(const Path& entry) const {
  const std::scoped_lock lock(mutex_);
  if (temporary_) return;
  std::optional<sandbox::Uses>& uses =
      entry == root_ / kToolsFolder ? tools_in_use_ : entries_in_use_;
  if (!uses) uses.emplace(uses_in(root_));
  uses->mark(number_of(entry));
}

Path Cache::tools() const {
  Path folder = root() / kToolsFolder;
  mark_as_used(folder);
  sandbox::make_folders(folder);
  std::error_code ignored;
  last_write_time(folder, fs::file_time_type::clock::now(), ignored);
  return folder;
}

Path Cache::root() const {
  const std::scoped_lock lock(mutex_);
  return temporary_ ? temporary_->path() : root_;
}

bool Cache::is_temporary() const { return root() != root_; }

std::optional<Message> Cache::shortfall() const {
  const std::scoped_lock lock(mutex_);
  return shortfall_;
}

std::optional<Path> Cache::find(const CacheArea& area, const std::string& key) const {
  const Path entry = entry_for(root(), area, key);
  mark_as_used(entry);
  return holds(entry, key) ? std::optional(entry / "files") : std::nullopt;
}

std::optional<Path> Cache::folder_under(const Path& root, const CacheArea& area,
                                        const std::string& key, const Fill& fill,
                                        const std::stop_token& cancel) const {
  const Path entry = entry_for(root, area, key);
  mark_as_used(entry);
  if (holds(entry, key)) return entry / "files";
  const sandbox::Lock lock(root / "lock", algo::hash_of(key), cancel);
  if (holds(entry, key)) return entry / "files";
  sandbox::make_folders(entry.parent_path());
  make_room_in(entry.parent_path(), area, key);  // First, since the disk may be full.
  const sandbox::TemporaryFolder draft(entry.parent_path());
  sandbox::make_folders(draft.path() / "files");
  if (!fill(draft.path() / "files")) return std::nullopt;
  sandbox::write_file(draft.path() / "list", list_of(draft.path() / "files"));
  sandbox::write_file(draft.path() / "key", key);
  added_bytes_ += bytes_under(draft.path());
  // If the name is taken, another run went without the lock, or else the entry is damaged.
  std::error_code ignored;
  fs::rename(draft.path(), entry, ignored);
  if (ignored && !holds(entry, key)) {
    sandbox::remove_folder(set_aside(entry));
    fs::rename(draft.path(), entry, ignored);
  }
  return entry / "files";
}

std::optional<Path> Cache::folder(const CacheArea& area, const std::string& key, const Fill& fill,
                                  const std::stop_token& cancel) const {
  try {
    if (!is_temporary()) return folder_under(root_, area, key, fill, cancel);
  } catch (const sandbox::WriteError& error) {
    const std::scoped_lock lock(mutex_);
    if (!temporary_) temporary_.emplace();
    shortfall_ =
        text::say("the cache {} cannot be written, so builds are slower and are not kept ({})",
                  "캐시 {} 폴더에 쓸 수 없어 빌드가 느려지고 보관되지 않습니다({})",
                  text::escaped(root_.string()), error.message());
  }
  return folder_under(root(), area, key, fill, cancel);
}

}  // namespace upsolve::language
