#include "sandbox/watcher.hpp"

#include <chrono>
#include <condition_variable>
#include <functional>
#include <utility>

#include "sandbox/cancel.hpp"

namespace upsolve::sandbox {
namespace {

// Empty while the first is missing.
std::string stamps_of(const Paths& files) {
  std::string stamps;
  for (const Path& file : files) {
    stamps += stamp_of(file);
    if (stamps.empty()) break;
  }
  return stamps;
}

}  // namespace

Watcher::Watcher(std::function<Paths()> files, std::stop_token cancel)
    : files_(std::move(files)), cancel_(std::move(cancel)) {
  const Paths first = files_();
  thread_ = std::jthread([this, first, known = stamps_of(first)](const std::stop_token& stop) {
    watch(stop, first, known);
  });
}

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

void Watcher::watch(const std::stop_token& stop, Paths files, std::string known) const {
  const std::stop_callback on_cancel(cancel_, [this] { outdate(); });
  constexpr int kLooksUntilGone = 20;
  int looks_in_vain = 0;
  for (std::string previous = known; !stop.stop_requested();) {
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    const std::string stamp = stamps_of(files);
    looks_in_vain = stamp.empty() ? looks_in_vain + 1 : 0;
    const bool is_settled = !stamp.empty() || looks_in_vain >= kLooksUntilGone;
    // In the middle of a save the file may be missing or half written, so it has to hold still.
    if (stamp == std::exchange(previous, stamp) && is_settled && stamp != known) {
      files = files_();
      known = stamps_of(files);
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
