// Passes on texts with a pause after each. Of those that come in a pause, only the latest goes on.
#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <utility>

namespace upsolve::web {

class Throttle {
 public:
  // `send` is called on a thread of its own, and for the last time before the destructor returns.
  Throttle(std::chrono::milliseconds pause, const std::function<void(const std::string&)>& send)
      : thread_([this, pause, send](const std::stop_token& stop) {
          std::unique_lock lock(mutex_);
          while (offered_.wait(lock, stop, [&] { return latest_.has_value(); })) {
            send(std::exchange(latest_, std::nullopt).value_or(""));
            offered_.wait_for(lock, stop, pause, [] { return false; });
          }
        }) {}

  void offer(std::string text) {
    const std::scoped_lock lock(mutex_);
    if (!std::exchange(latest_, std::move(text))) offered_.notify_one();
  }

 private:
  std::mutex mutex_;
  std::condition_variable_any offered_;
  std::optional<std::string> latest_;
  std::jthread thread_;
};

}  // namespace upsolve::web
