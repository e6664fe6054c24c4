#include "text/utf16.hpp"

#include <utility>

namespace upsolve::text {
namespace {

constexpr char32_t kReplacement = 0xFFFD;

void append_utf8(char32_t code, std::string& utf8) {
  if (code < 0x80) return utf8.push_back(static_cast<char>(code));
  const int trailing = 1 + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
  utf8.push_back(static_cast<char>(0xFF80U >> trailing | code >> (6 * trailing)));
  for (int i = trailing - 1; i >= 0; --i) {
    utf8.push_back(static_cast<char>(0x80 | (code >> (6 * i) & 0x3F)));
  }
}

}  // namespace

std::optional<Utf16Decoder> Utf16Decoder::detect(std::string_view start) {
  if (start.size() < 2) return std::nullopt;
  if (start.starts_with("\xFF\xFE") || (start[0] != 0 && start[1] == 0)) return Utf16Decoder(false);
  if (start.starts_with("\xFE\xFF") || (start[0] == 0 && start[1] != 0)) return Utf16Decoder(true);
  return std::nullopt;
}

void Utf16Decoder::decode(std::string_view piece, std::string& utf8) {
  for (const char next : piece) {
    const auto byte = static_cast<unsigned char>(next);
    if (!half_unit_) {
      half_unit_ = byte;
      continue;
    }
    take_unit(big_endian_ ? *half_unit_ << 8 | byte : byte << 8 | *half_unit_, utf8);
    half_unit_.reset();
  }
}

void Utf16Decoder::take_unit(char32_t unit, std::string& utf8) {
  const bool is_high = unit >= 0xD800 && unit < 0xDC00;
  const bool is_low = unit >= 0xDC00 && unit < 0xE000;
  if (const char32_t high = std::exchange(high_surrogate_, 0); high != 0) {
    if (is_low) return append_utf8(0x10000 + ((high - 0xD800) << 10) + (unit - 0xDC00), utf8);
    append_utf8(kReplacement, utf8);
  }
  if (is_high) {
    high_surrogate_ = unit;
  } else {
    append_utf8(is_low ? kReplacement : unit, utf8);
  }
}

void Utf16Decoder::finish(std::string& utf8) {
  if (half_unit_ || high_surrogate_ != 0) append_utf8(kReplacement, utf8);
  half_unit_.reset();
  high_surrogate_ = 0;
}

}  // namespace upsolve::text
