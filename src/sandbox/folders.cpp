#include "sandbox/folders.hpp"

#include <algorithm>
#include <cstring>

#include "text/message.hpp"

namespace upsolve::sandbox {

std::vector<Path> entries_of(const Path& folder) {
  std::vector<Path> entries;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; entry != end;
       entry.increment(error)) {
    const char first = entry->path().filename().string().front();
    if (first != '.' && first != '-') entries.push_back(entry->path());
  }
  if (error && error != std::errc::no_such_file_or_directory &&
      error != std::errc::not_a_directory) {
    throw InputError(InputError::Kind::unreadable, {.source = folder},
                     text::say("cannot be read: {}", "읽을 수 없습니다: {}",
                               text::system_reason(error.value())));
  }
  std::ranges::sort(entries);
  return entries;
}

bool is_folder(const Path& path) {
  std::error_code ignored;
  return is_directory(path, ignored);
}

bool is_file(const Path& path) {
  std::error_code ignored;
  return is_regular_file(path, ignored);
}

std::vector<Path> folders_in(const Path& folder) {
  std::error_code ignored;
  std::vector<Path> folders = entries_of(folder);
  std::erase_if(folders, [&](const Path& entry) {
    if (!is_folder(entry)) return true;
    if (!is_symlink(entry, ignored)) return false;
    for (Path above = absolute(folder); above.has_relative_path(); above = above.parent_path()) {
      if (equivalent(above, entry, ignored)) return true;
    }
    return false;
  });
  return folders;
}

bool is_naturally_before(const std::string& one, const std::string& other) {
  return strverscmp(one.c_str(), other.c_str()) < 0;
}

}  // namespace upsolve::sandbox
