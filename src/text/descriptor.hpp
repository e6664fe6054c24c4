#pragma once

#include <poll.h>
#include <sys/types.h>

#include <cerrno>

namespace upsolve::text {

// Runs a read or a write, and again after a signal or, on a descriptor that the parent process
// left non-blocking, once `event` has come.
template <class Call>
ssize_t when_ready(int descriptor, short event, const Call& call) {
  while (true) {
    const ssize_t count = call();
    if (count >= 0 || (errno != EINTR && errno != EAGAIN)) return count;
    pollfd waited{.fd = descriptor, .events = event, .revents = 0};
    poll(&waited, 1, -1);
  }
}

}  // namespace upsolve::text
