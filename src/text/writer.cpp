#include "text/writer.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "text/descriptor.hpp"
#include "text/message.hpp"

namespace upsolve::text {
namespace {

[[noreturn]] void fail_to_write() {
  const Message reason = system_reason(errno);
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

constinit const std::array<std::uint32_t, 10'000> Writer::kSmallNumbers = []() noexcept {
  std::array<std::uint32_t, 10'000> table{};
  for (std::uint32_t number = 0; number < table.size(); ++number) {
    const std::uint32_t earlier = number < 10 ? 0 : table[number / 10];
    table[number] = earlier | ('0' + number % 10) << (std::bit_width(earlier) + 7) / 8 * 8;
  }
  return table;
}();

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
