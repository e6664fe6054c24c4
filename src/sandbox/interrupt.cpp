#include "sandbox/interrupt.hpp"

#include <sys/eventfd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <vector>

#include "sandbox/system.hpp"

namespace upsolve::sandbox {
namespace {

std::atomic<int> caught_signal = 0;
// Readable for as long as there is an interruption.
std::atomic<int> bell = -1;

void on_signal(int signal) {
  const int saved = errno;
  caught_signal = signal;
  interrupt();
  errno = saved;
}

}  // namespace

void catch_signals() {
  bell = checked(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK), "eventfd");
  // An ignored SIGCHLD is inherited, and would leave no child to wait for.
  static_cast<void>(std::signal(SIGCHLD, SIG_DFL));
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction action {};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler == SIG_IGN) continue;
    action.sa_handler = on_signal;
    // A second Ctrl-C ends upsolve at once; the supervisors then clean up by themselves.
    action.sa_flags = static_cast<int>(SA_RESTART | SA_RESETHAND);
    sigaction(signal, &action, nullptr);
  }
}

void interrupt() { eventfd_write(bell, 1); }

void resume() {
  eventfd_t rings = 0;
  eventfd_read(bell, &rings);
  if (was_signalled()) interrupt();
}

bool was_signalled() { return caught_signal != 0; }

void obey_signal() {
  if (was_signalled()) static_cast<void>(std::raise(caught_signal));
}

bool wait_for(std::span<pollfd> descriptors, int milliseconds) {
  std::vector<pollfd> all(descriptors.begin(), descriptors.end());
  all.push_back({.fd = bell, .events = POLLIN, .revents = 0});
  int ready = 0;
  while ((ready = poll(all.data(), all.size(), milliseconds)) < 0) {
    if (errno != EINTR) fail_in("poll");
  }
  if (all.back().revents != 0) throw Interrupted{};
  std::copy_n(all.begin(), descriptors.size(), descriptors.begin());
  return ready > 0;
}

}  // namespace upsolve::sandbox
