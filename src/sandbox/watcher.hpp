// Tells when a file is saved.
#pragma once

#include <mutex>
#include <stop_token>
#include <string>
#include <thread>

#include "sandbox/files.hpp"

namespace upsolve::sandbox {

// It looks at the file by name, twenty times a second. That also works where inotify does not: with
// editors that save by renaming, through links, and on network and Windows drives.
class Watcher {
 public:
  Watcher(Path file, std::stop_token cancel);

  // For work on the file as it is now: is stopped by the next save, and by `cancel`.
  [[nodiscard]] std::stop_token until_save() const;
  // Returns once there has been a save since the last call. Throws Cancelled.
  void wait_for_save();

 private:
  void watch(const std::stop_token& stop, std::string known) const;
  void outdate() const;

  Path file_;
  std::stop_token cancel_;
  mutable std::mutex mutex_;
  std::stop_source current_;
  std::jthread thread_;
};

}  // namespace upsolve::sandbox
