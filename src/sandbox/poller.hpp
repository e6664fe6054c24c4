// poll(), which a token can cut short.
#pragma once

#include <poll.h>

#include <functional>
#include <span>
#include <stop_token>

#include "sandbox/system.hpp"

namespace upsolve::sandbox {

class Poller {
 public:
  explicit Poller(const std::stop_token& cancel);

  // Returns false when the time is up; -1 is no limit. Throws Cancelled.
  bool wait_for(std::span<pollfd> descriptors, int milliseconds) const;

 private:
  // Readable once the token is stopped.
  Descriptor wakeup_;
  std::stop_callback<std::function<void()>> ring_;
};

}  // namespace upsolve::sandbox
