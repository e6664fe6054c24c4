// Interrupts whenever a file is saved.
#pragma once

#include <string>
#include <thread>

#include "sandbox/files.hpp"

namespace upsolve::sandbox {

// It looks at the file by name, twenty times a second. That also works where inotify does not: with
// editors that save by renaming, through links, and on network and Windows drives.
class Watcher {
 public:
  explicit Watcher(Path file);

  // Returns at the next save. Throws Interrupted on a signal.
  static void wait_for_save();

 private:
  void watch(const std::stop_token& stop, std::string known) const;

  Path file_;
  std::jthread thread_;
};

}  // namespace upsolve::sandbox
