#include "sandbox/signals.hpp"

#include <semaphore.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <thread>

#include "sandbox/system.hpp"

namespace upsolve::sandbox {
namespace {

std::atomic<int> caught_signal = 0;
sem_t arrivals;
std::string_view shrunken_file_words;
int shrunken_file_status = 0;

void on_signal(int signal) {
  const int saved = errno;
  caught_signal = signal;
  sem_post(&arrivals);
  errno = saved;
}

void on_bus_error(int /*signal*/) {
  [[maybe_unused]] const ssize_t written =
      write(STDERR_FILENO, shrunken_file_words.data(), shrunken_file_words.size());
  _exit(shrunken_file_status);
}

std::stop_token start_catching() {
  checked(sem_init(&arrivals, 0, 0), "sem_init");
  const std::stop_source source;
  // Stopping a token runs its callbacks, which a signal handler may not.
  std::thread([source] {
    while (sem_wait(&arrivals) != 0) {
    }
    source.request_stop();
  }).detach();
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
  return source.get_token();
}

}  // namespace

std::stop_token catch_signals() {
  static const std::stop_token kToken = start_catching();
  return kToken;
}

void obey_signal() {
  if (caught_signal != 0) static_cast<void>(std::raise(caught_signal));
}

void ignore_write_signals() {
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

void exit_on_shrunken_file(std::string_view last_words, int status) {
  shrunken_file_words = last_words;
  shrunken_file_status = status;
  static_cast<void>(std::signal(SIGBUS, on_bus_error));
}

}  // namespace upsolve::sandbox
