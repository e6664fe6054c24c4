// A value for each thread that asks, as a sandbox needs, which lasts no longer than its thread.
#pragma once

#include <atomic>
#include <cstdint>
#include <map>
#include <mutex>

namespace upsolve::sandbox {

// Unlike a thread's id, it is never given to a later one.
inline std::uint64_t thread_number() {
  static std::atomic<std::uint64_t> count = 0;
  thread_local const std::uint64_t number = ++count;
  return number;
}

template <class Value>
class PerThread {
 public:
  Value& own() {
    const std::scoped_lock lock(mutex_);
    return values_[thread_number()];
  }

 private:
  std::mutex mutex_;
  std::map<std::uint64_t, Value> values_;
};

}  // namespace upsolve::sandbox
