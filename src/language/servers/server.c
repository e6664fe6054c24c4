// Loaded into a C or C++ program before its own start, and compiled as either. It forks for each
// input, and the child goes on to be the program. sandbox/server.hpp has the protocol.
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { kReady = 7777, kCounters = 512, kCallBytes = 1024, kHighDescriptor = 100 };

struct Reply {
  int status;
  unsigned counters[kCounters];
};

// Only a program that counts its branches has it.
extern unsigned* upsolve_counters __attribute__((weak));

static char call[kCallBytes];

// The C library passes a constructor the same arguments as `main`.
__attribute__((constructor)) static void serve(int count, char** arguments) {
  const int upsolve = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, kHighDescriptor);
  const int nowhere = open("/dev/null", O_WRONLY);
  struct Reply* const reply = (struct Reply*)mmap(NULL, sizeof *reply, PROT_READ | PROT_WRITE,
                                                  MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (nowhere < 0 || reply == MAP_FAILED) _exit(1);
  dup2(nowhere, STDERR_FILENO);
  close(nowhere);
  if (&upsolve_counters != NULL) upsolve_counters = reply->counters;
  reply->status = kReady;
  while (send(upsolve, reply, sizeof *reply, 0) > 0 &&
         recv(upsolve, call, sizeof call, MSG_WAITALL) > 0) {
    for (int i = 0; i < kCounters; ++i) reply->counters[i] = 0;
    for (int i = 1; i < count; ++i) {
      arguments[i] = i == 1 ? call : arguments[i - 1] + strlen(arguments[i - 1]) + 1;
    }
    const pid_t child = fork();
    if (child == 0) {
      setpgid(0, 0);
      close(upsolve);
      return;
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0) break;
    killpg(child, SIGKILL);
    reply->status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }
  _exit(0);
}
