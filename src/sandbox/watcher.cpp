#include "sandbox/watcher.hpp"

#include <chrono>
#include <condition_variable>
#include <functional>
#include <utility>

#include "sandbox/cancel.hpp"

namespace upsolve::sandbox {

Watcher::Watcher(Path file, std::stop_token cancel)
    : file_(std::move(file)),
      cancel_(std::move(cancel)),
      thread_(
          [this, known = stamp_of(file_)](const std::stop_token& stop) { watch(stop, known); }) {}

std::stop_token Watcher::until_save() const {
  const std::scoped_lock lock(mutex_);
  return current_.get_token();
}

void Watcher::outdate() const {
  std::unique_lock lock(mutex_);
  const std::stop_source outdated = current_;
  lock.unlock();
  outdated.request_stop();
}

void Watcher::watch(const std::stop_token& stop, std::string known) const {
  const std::stop_callback on_cancel(cancel_, [this] { outdate(); });
  for (std::string previous = known; !stop.stop_requested();) {
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    const std::string stamp = stamp_of(file_);
    // In the middle of a save the file may be missing or half written, so it has to hold still.
    if (stamp == std::exchange(previous, stamp) && !stamp.empty() && stamp != known) {
      known = stamp;
      outdate();
    }
  }
}

void Watcher::wait_for_save() {
  std::unique_lock lock(mutex_);
  std::condition_variable_any().wait(lock, current_.get_token(), [] { return false; });
  if (cancel_.stop_requested()) throw Cancelled{};
  current_ = {};
}

}  // namespace upsolve::sandbox
