#include "sandbox/system.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include "text/characters.hpp"
#include "text/message.hpp"

namespace upsolve::sandbox {

void fail_in(std::string_view call) {
  const Message reason = text::system_reason(errno);
  throw SystemError(text::say("{} failed: {}", "{} 실패: {}", text::escaped(call), reason));
}

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

Pipe::Pipe() {
  std::array<int, 2> ends{};
  checked(pipe2(ends.data(), O_CLOEXEC), "pipe");
  reader = Descriptor(ends[0]);
  writer = Descriptor(ends[1]);
  checked(fcntl(ends[0], F_SETFL, O_NONBLOCK), "fcntl");
}

std::string_view environment_variable(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::string_view own_name() { return program_invocation_name; }

Message describe_signal(int signal) {
  const char* const letters = sigabbrev_np(signal);
  const std::string name =
      letters != nullptr ? text::format("SIG{}", letters) : text::format("signal {}", signal);
  switch (signal) {
    case SIGSEGV:
    case SIGBUS:
      return text::say("{} (invalid memory access)", "{} (잘못된 메모리 접근)", name);
    case SIGFPE:
      return text::say("{} (division by zero)", "{} (0으로 나눔)", name);
    case SIGILL:
    case SIGTRAP:
      return text::say("{} (undefined behaviour, or an instruction that this processor lacks)",
                       "{} (정의되지 않은 동작, 또는 이 프로세서에 없는 명령어)", name);
    default:
      return {name, name};
  }
}

}  // namespace upsolve::sandbox
