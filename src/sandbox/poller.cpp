#include "sandbox/poller.hpp"

#include <sys/eventfd.h>

#include <algorithm>
#include <cerrno>
#include <vector>

#include "sandbox/cancel.hpp"

namespace upsolve::sandbox {

Poller::Poller(const std::stop_token& cancel)
    : wakeup_(checked(eventfd(0, EFD_CLOEXEC), "eventfd")),
      ring_(cancel, [wakeup = wakeup_.number()] { eventfd_write(wakeup, 1); }) {}

bool Poller::wait_for(std::span<pollfd> descriptors, int milliseconds) const {
  std::vector<pollfd> all(descriptors.begin(), descriptors.end());
  all.push_back({.fd = wakeup_.number(), .events = POLLIN, .revents = 0});
  int ready = 0;
  while ((ready = poll(all.data(), all.size(), milliseconds)) < 0) {
    if (errno != EINTR) fail_in("poll");
  }
  if (all.back().revents != 0) throw Cancelled{};
  std::copy_n(all.begin(), descriptors.size(), descriptors.begin());
  return ready > 0;
}

}  // namespace upsolve::sandbox
