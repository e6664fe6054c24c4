#include "text/writer.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "text/descriptor.hpp"
#include "text/message.hpp"

namespace upsolve::text {
namespace {

[[noreturn]] void fail_to_write() {
  const std::string reason = system_reason(errno);
  throw OutputError(say("cannot write the output: {}", "출력을 쓸 수 없습니다: {}", reason));
}

}  // namespace

void write_to_descriptor(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t count = when_ready(descriptor, POLLOUT,
                                     [&] { return write(descriptor, text.data(), text.size()); });
    if (count < 0) fail_to_write();
    text.remove_prefix(count);
  }
}

void close_output(int descriptor) {
  if (close(descriptor) != 0 && errno != EINTR) fail_to_write();
}

void Writer::flush() {
  if (!sink_ || size_ == 0) return;
  failed_ = true;
  sink_({buffer_.data(), std::exchange(size_, 0)});
  failed_ = false;
}

void Writer::make_room(std::size_t bytes) {
  constexpr std::size_t kPieceBytes = 64 << 10;
  flush();
  buffer_.reserve(std::max(sink_ ? kPieceBytes : 0, 2 * size_ + bytes + 1), size_);
}

}  // namespace upsolve::text
