// UTF-16 to UTF-8, a piece at a time. (glibc's iconv loads its converters at run time, which a
// static program cannot count on.)
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace upsolve::text {

class Utf16Decoder {
 public:
  // A decoder if a text that starts with these two bytes is UTF-16, with or without its mark.
  static std::optional<Utf16Decoder> detect(std::string_view start);

  // Pieces may end anywhere. A broken character becomes U+FFFD, which no reader accepts.
  void decode(std::string_view piece, std::string& utf8);
  void finish(std::string& utf8);

 private:
  explicit Utf16Decoder(bool big_endian) : big_endian_(big_endian) {}
  void take_unit(char32_t unit, std::string& utf8);

  bool big_endian_;
  std::optional<unsigned char> half_unit_;
  char32_t high_surrogate_ = 0;
};

}  // namespace upsolve::text
