#include "sandbox/system.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>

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

}  // namespace upsolve::sandbox
