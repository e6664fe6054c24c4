// What a sandbox shows of the machine.
#include <link.h>

#include <algorithm>
#include <array>

#include "sandbox/supervised.hpp"

namespace upsolve::sandbox {
namespace {

constexpr std::array kSystemFolders{"/usr", "/bin", "/lib", "/lib32", "/lib64", "/nix/store"};
// The starts of the names in /etc that loaders and runtimes read.
constexpr std::array kSystemSettings{"alternatives", "ld.so.", "java", "python",
                                     "pypy",         "gcc",    "mono"};

std::vector<Path> system_settings() {
  std::vector<Path> settings;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator("/etc", ignored)) {
    const std::string name = entry.path().filename();
    const auto starts_name = [&](const char* start) { return name.starts_with(start); };
    if (std::ranges::any_of(kSystemSettings, starts_name)) settings.push_back(entry.path());
  }
  return settings;
}

// The supervisor is this program, which may have been built with libraries from elsewhere.
std::vector<Path> own_libraries() {
  std::vector<Path> libraries;
  const auto add = [](dl_phdr_info* loaded, std::size_t /*size*/, void* list) {
    const Path file = loaded->dlpi_name;
    if (file.is_absolute() && !is_system_path(file)) {
      static_cast<std::vector<Path>*>(list)->push_back(file);
    }
    return 0;
  };
  dl_iterate_phdr(add, &libraries);
  return libraries;
}

}  // namespace

bool is_system_path(const Path& path) {
  return std::ranges::any_of(kSystemFolders,
                             [&](const char* folder) { return is_within(path, folder); });
}

Words bubblewrap_options(const View& view) {
  // Run by root, bubblewrap would leave the capabilities in place.
  Words options{"--unshare-all", "--as-pid-1", "--die-with-parent", "--cap-drop", "ALL"};
  const auto add = [&](const Words& words) {
    options.insert(options.end(), words.begin(), words.end());
  };
  for (const char* folder : kSystemFolders) {
    std::error_code not_a_link;
    const Path target = std::filesystem::read_symlink(folder, not_a_link);
    add(not_a_link ? Words{"--ro-bind-try", folder, folder} : Words{"--symlink", target, folder});
  }
  for (const Path& path : system_settings()) add({"--ro-bind-try", path, path});
  add({"--proc", "/proc", "--dev", "/dev", "--tmpfs", "/dev/shm", "--tmpfs", "/tmp"});
  for (const Path& path : own_libraries()) add({"--ro-bind-try", path, path});
  for (const Path& path : view.readable) add({"--ro-bind-try", path, path});
  for (const Path& path : view.writable) add({"--bind", path, path});
  if (!view.program_folder.empty()) {
    add({view.program_is_writable ? "--bind" : "--ro-bind", view.program_folder,
         std::string(kProgramFolder)});
  }
  add({"--remount-ro", "/proc", "--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/"});
  return options;
}

}  // namespace upsolve::sandbox
