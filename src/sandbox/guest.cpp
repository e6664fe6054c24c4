#include "sandbox/guest.hpp"

#include <dlfcn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmath>

#include "sandbox/server.hpp"
#include "text/characters.hpp"
#include "text/writer.hpp"

namespace upsolve::sandbox {

std::shared_ptr<void> shared_memory(std::size_t bytes) {
  void* const start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                           MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (start == MAP_FAILED) fail_in("mmap");
  return {start, [bytes](void* mapped) { munmap(mapped, bytes); }};
}

void* symbol_in(const Path& library, const char* name) {
  // All at once, so that no child has to look a function up again.
  void* const handle = dlopen(library.c_str(), RTLD_NOW);
  if (void* const symbol = handle != nullptr ? dlsym(handle, name) : nullptr) return symbol;
  const char* const reason = dlerror();
  const std::string words = text::escaped(reason != nullptr ? reason : name);
  throw SystemError(Message{words, words});
}

void serve_inputs(const std::function<std::string(const std::string&)>& answer) {
  Call call{};
  for (Reply reply; send(STDERR_FILENO, &reply, sizeof reply, MSG_NOSIGNAL) > 0 &&
                    recv(STDERR_FILENO, call.data(), call.size(), MSG_WAITALL) > 0;
       reply.status = 0) {
    const std::string input = read_file("/dev/stdin", std::string::npos).value_or("");
    text::write_to_descriptor(STDOUT_FILENO, answer(input));
  }
  _exit(0);
}

std::optional<int> run_forked(const std::function<int()>& work, double cpu_seconds) {
  const pid_t child = checked(fork(), "fork");
  if (child == 0) {
    close(STDOUT_FILENO);
    close(STDERR_FILENO);
    const auto micro = std::llround(cpu_seconds * 1e6);
    const itimerval timer{{}, {micro / 1'000'000, micro % 1'000'000}};
    setitimer(ITIMER_PROF, &timer, nullptr);
    // Nothing may unwind into the parent's own work.
    [&]() noexcept { end_forked(work()); }();
  }
  int status = 0;
  checked(waitpid(child, &status, 0), "waitpid");
  return WIFEXITED(status) ? std::optional(WEXITSTATUS(status)) : std::nullopt;
}

void end_forked(int status) { _exit(status); }

}  // namespace upsolve::sandbox
