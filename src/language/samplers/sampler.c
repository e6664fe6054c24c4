// Linked into a C or C++ program, and compiled as either. On each tick of CPU time it prints the
// call stack, innermost first, and an empty line. The program's own output is thrown away.
#include <errno.h>
#include <execinfo.h>
#include <fcntl.h>
#include <signal.h>
#include <stddef.h>
#include <sys/time.h>
#include <unistd.h>

enum { kMostFrames = 40, kHandlerFrames = 2, kMicroseconds = 2000 };

static int report;

static void sample(int signal_number) {
  const int saved = errno;
  void* frames[kMostFrames];
  const int count = backtrace(frames, kMostFrames);
  if (count > kHandlerFrames) {
    backtrace_symbols_fd(frames + kHandlerFrames, count - kHandlerFrames, report);
  }
  if (write(report, "\n", 1) < 0) _exit(signal_number);
  errno = saved;
}

// Before the program's own static objects, which may print.
__attribute__((constructor(101))) static void start_sampling(void) {
  report = fcntl(STDOUT_FILENO, F_DUPFD, 100);
  const int nowhere = open("/dev/null", O_WRONLY);
  if (nowhere >= 0) dup2(nowhere, STDOUT_FILENO);
  // The first call loads the unwinder, which is not safe in a handler.
  void* frames[1];
  backtrace(frames, 1);
  static struct sigaction action;
  action.sa_handler = sample;
  action.sa_flags = SA_RESTART;
  sigaction(SIGPROF, &action, NULL);
  const struct itimerval tick = {{0, kMicroseconds}, {0, kMicroseconds}};
  setitimer(ITIMER_PROF, &tick, NULL);
}
