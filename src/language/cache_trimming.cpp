#include "language/cache_trimming.hpp"

#include <algorithm>
#include <chrono>
#include <tuple>
#include <vector>

#include "algo/hash.hpp"
#include "text/strings.hpp"

namespace upsolve::language {
namespace {

using sandbox::Path;
using FileTime = std::filesystem::file_time_type;

struct Stored {
  Path path;
  FileTime last_use;
  bool is_folder;
  std::uint64_t bytes = 0;

  [[nodiscard]] bool is_recent() const {
    return last_use > FileTime::clock::now() - std::chrono::hours(2);
  }
  // An entry that is being made has no name to be marked by.
  [[nodiscard]] bool may_be_in_making() const {
    return path.filename().string().starts_with("upsolve-") && is_recent();
  }
};

// The last used first.
std::vector<Stored> stored_in(const Path& folder) {
  std::vector<Stored> all;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; entry != end;
       entry.increment(error)) {
    std::error_code ignored;
    all.push_back({entry->path(), entry->last_write_time(ignored),
                   !entry->is_symlink(ignored) && entry->is_directory(ignored)});
  }
  std::ranges::sort(all, std::greater(), &Stored::last_use);
  return all;
}

bool discard_if_unused(const Stored& entry, const sandbox::Uses& uses) {
  Path bin;
  if (entry.may_be_in_making() ||
      !uses.if_unused(number_of(entry.path), [&] { bin = set_aside(entry.path); })) {
    return false;
  }
  std::error_code ignored;
  remove(bin, ignored);
  sandbox::remove_folder(bin);
  return true;
}

// In the order in which to remove them.
std::vector<Stored> measured_entries(const Path& root) {
  std::vector<Stored> all;
  for (const Stored& area : stored_in(root)) {
    if (area.path.filename() == kToolsFolder) {
      all.push_back(area);
    } else if (area.is_folder) {
      std::ranges::move(stored_in(area.path), std::back_inserter(all));
    }
  }
  for (Stored& entry : all) entry.bytes = bytes_under(entry.path);
  std::ranges::sort(all, {}, [&](const Stored& entry) {
    // A compiler's own cache only grows, and would push all else out. A collection's index is a
    // small file, which takes seconds to make.
    const bool is_overgrown =
        entry.path == root / kToolsFolder && entry.bytes > kMostCacheBytes / 4;
    const bool is_index = !entry.is_folder && entry.bytes < kMostCacheBytes / 100;
    return std::tuple(!is_overgrown, is_index, entry.last_use);
  });
  return all;
}

}  // namespace

sandbox::Uses uses_in(const Path& root) { return sandbox::Uses(root / "uses"); }

std::uint64_t number_of(const Path& entry) { return algo::hash_of(entry.filename().string()); }

std::uint64_t bytes_under(const Path& path) {
  constexpr std::uint64_t kBlock = 4096;
  const auto bytes_of = [](const std::filesystem::directory_entry& entry) -> std::uint64_t {
    std::error_code error;
    if (entry.is_symlink(error) || entry.is_directory(error)) return kBlock;
    const std::uint64_t bytes = entry.file_size(error);
    return error ? 0 : (bytes + kBlock - 1) / kBlock * kBlock;
  };
  std::error_code error;
  const std::filesystem::directory_entry top(path, error);
  std::uint64_t bytes = bytes_of(top);
  if (top.is_symlink(error)) return bytes;
  for (std::filesystem::recursive_directory_iterator entry(path, error), end; entry != end;
       entry.increment(error)) {
    bytes += bytes_of(*entry);
  }
  return bytes;
}

Path set_aside(const Path& entry) {
  Path bin = entry.string() + ".old";
  sandbox::remove_folder(bin);  // A run that was killed may have left one.
  std::error_code ignored;
  rename(entry, bin, ignored);
  return bin;
}

void make_room_in(const Path& folder, const CacheArea& area, const std::string& key) {
  const sandbox::Uses uses = uses_in(folder.parent_path());
  const std::string subject = std::string(text::before(key, "\n")) + '\n';
  for (int rank = 1; const Stored& entry : stored_in(folder)) {
    const bool is_outdated =
        area.has_versions && sandbox::read_file(entry.path / "key", subject.size()) == subject;
    std::error_code ignored;
    // Much work in a short time may need more entries than usual.
    const bool is_spare =
        !entry.is_recent() && (rank >= area.capacity || !exists(entry.path / "key", ignored));
    if (!(is_outdated || is_spare) || !discard_if_unused(entry, uses)) ++rank;
  }
}

void keep_to_size(const Path& root, std::uint64_t added_bytes) {
  constexpr std::uint64_t kSmallAddition = 16 << 20;
  constexpr FileTime::duration kLongestRest = std::chrono::minutes(10);
  // Its time is when the cache is next to be measured.
  const Path due = root / "due";
  const FileTime start = FileTime::clock::now();
  std::error_code error;
  const FileTime next = last_write_time(due, error);
  if (!error && added_bytes < kSmallAddition && start < next && next <= start + kLongestRest) {
    return;
  }

  const std::vector<Stored> entries = measured_entries(root);
  // So measuring takes a thousandth of the time.
  const FileTime::duration rest = std::min((FileTime::clock::now() - start) * 1000, kLongestRest);
  std::uint64_t total = 0;
  for (const Stored& entry : entries) total += entry.bytes;
  const sandbox::Uses uses = uses_in(root);
  for (const Stored& entry : entries) {
    if (total <= kMostCacheBytes) break;
    if (discard_if_unused(entry, uses)) total -= entry.bytes;
  }
  sandbox::write_file(due, "");
  last_write_time(due, total <= kMostCacheBytes ? start + rest : start, error);
}

}  // namespace upsolve::language
