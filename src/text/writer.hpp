// Builds text in memory and hands it on in large pieces.
#pragma once

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <utility>

#include "machine/buffer.hpp"

namespace upsolve::text {

// Takes text a piece at a time, and throws if it cannot.
using Sink = std::function<void(std::string_view)>;

// Writes all of `text`, or throws OutputError.
void write_to_descriptor(int descriptor, std::string_view text);

// Network file systems report a full disk only now. Throws OutputError.
void close_output(int descriptor);

class Writer {
 public:
  // Without a sink, all the text is kept.
  explicit Writer(Sink sink = {}) : sink_(std::move(sink)) {}

  // Text, single characters and whole numbers.
  template <class... Parts>
  void put(const Parts&... parts) {
    (put_one(parts), ...);
  }

  // A line of numbers with spaces between them.
  template <class T>
  void put_row(std::span<const T> numbers) {
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      put(std::int64_t{numbers[i]}, i + 1 < numbers.size() ? ' ' : '\n');
    }
  }

  // What has not gone to the sink yet.
  [[nodiscard]] std::string_view text() const { return {buffer_.data(), size_}; }

  void flush();

  // Whether the sink has thrown.
  [[nodiscard]] bool has_failed() const { return failed_; }

 private:
  static constexpr std::size_t kLongestNumber = 20;

  char* room_for(std::size_t bytes) {
    if (buffer_.capacity() - size_ <= bytes) make_room(bytes);
    return buffer_.data() + size_;
  }
  void make_room(std::size_t bytes);

  void put_one(std::string_view text) { size_ += text.copy(room_for(text.size()), text.size()); }
  void put_one(char character) {
    *room_for(1) = character;
    ++size_;
  }
  void put_one(int number) { put_one(std::int64_t{number}); }
  void put_one(std::int64_t number) {
    char* const at = room_for(kLongestNumber);
    size_ += std::to_chars(at, at + kLongestNumber, number).ptr - at;
  }

  Sink sink_;
  machine::Buffer buffer_;
  std::size_t size_ = 0;
  bool failed_ = false;
};

}  // namespace upsolve::text
