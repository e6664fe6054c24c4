#include "sandbox/watcher.hpp"

#include <chrono>
#include <utility>

#include "sandbox/interrupt.hpp"

namespace upsolve::sandbox {

Watcher::Watcher(Path file) : file_(std::move(file)) {
  thread_ = std::jthread(
      [this, known = stamp_of(file_)](const std::stop_token& stop) { watch(stop, known); });
}

void Watcher::watch(const std::stop_token& stop, std::string known) const {
  for (std::string previous = known; !stop.stop_requested();) {
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    const std::string stamp = stamp_of(file_);
    // In the middle of a save the file may be missing or half written, so it has to hold still.
    if (stamp == std::exchange(previous, stamp) && !stamp.empty() && stamp != known) {
      known = stamp;
      interrupt();
    }
  }
}

void Watcher::wait_for_save() {
  try {
    wait_for({}, -1);
  } catch (const Interrupted&) {
    if (was_signalled()) throw;
    resume();
  }
}

}  // namespace upsolve::sandbox
