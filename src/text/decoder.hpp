// Another encoding to UTF-8, a piece at a time, by the C library's iconv.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace upsolve::text {

// The encoding's name if a text that starts with these two bytes is UTF-16, with or without its
// mark; otherwise null.
const char* utf16_in(std::string_view start);

class Decoder {
 public:
  // Throws Error if the system has no converter for it.
  explicit Decoder(const char* encoding);

  // Pieces may end anywhere. A broken character becomes U+FFFD, which no reader accepts.
  void decode(std::string_view piece, std::string& utf8);
  void finish(std::string& utf8);
  [[nodiscard]] bool was_exact() const { return was_exact_; }

 private:
  void mark_broken(std::string& utf8);

  std::shared_ptr<void> converter_;
  std::size_t unit_bytes_;
  // The start of a character that the next piece ends.
  std::string pending_;
  bool was_exact_ = true;
};

}  // namespace upsolve::text
