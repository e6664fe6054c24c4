#include "text/characters.hpp"

#include <array>
#include <bit>

#include "text/message.hpp"

namespace upsolve::text {
namespace {

struct Character {
  char32_t code;
  std::size_t length;
  bool valid;
};

Character decode(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const Character lone_byte{lead, 1, lead < 0x80};
  if (lead < 0xC2 || lead > 0xF4) return lone_byte;
  const std::size_t length = std::countl_one(lead);
  if (text.size() < length) return lone_byte;
  char32_t code = lead & (0x7FU >> length);
  for (const char byte : text.substr(1, length - 1)) {
    if ((byte & 0xC0) != 0x80) return lone_byte;
    code = code << 6 | (byte & 0x3F);
  }
  constexpr std::array<char32_t, 5> kSmallest{0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  if (code < kSmallest[length] || code > 0x10FFFF || surrogate) return lone_byte;
  return {code, length, true};
}

bool acts_on_terminal(char32_t code) {
  const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
  const bool reorders_text =
      (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return control || reorders_text;
}

// The main ranges of Unicode's East Asian Width, and of what joins the character before it.
int columns_of(char32_t code) {
  const auto within = [&](char32_t first, char32_t last) { return code >= first && code <= last; };
  // Some systems save a Hangul syllable in a file's name as its letters.
  if (within(0x0300, 0x036F) || within(0x1160, 0x11FF) || within(0x200B, 0x200D)) return 0;
  const bool is_wide = within(0x1100, 0x115F) || within(0x2E80, 0xA4CF) || within(0xAC00, 0xD7A3) ||
                       within(0xF900, 0xFAFF) || within(0xFF01, 0xFF60) || within(0x1F300, 0x1FAFF);
  return is_wide ? 2 : 1;
}

}  // namespace

std::size_t blank_length(std::string_view text) {
  if (text.empty() || is_visible(text[0])) return 0;
  const Character character = decode(text);
  switch (character.code) {
    case ' ':
    case '\t':
    case '\v':
    case '\f':
    case 0x1A:    // DOS's end-of-file mark
    case 0xA0:    // no-break space, also as the lone byte of Latin-1 and Windows-1252
    case 0x202F:  // narrow no-break space
    case 0x205F:  // mathematical space
    case 0x2060:  // word joiner
    case 0x3000:  // the full-width space of Korean input methods
    case 0xFEFF:  // a byte order mark, where two files were joined
      return character.length;
    default:
      return character.code >= 0x2000 && character.code <= 0x200B ? character.length : 0;
  }
}

std::string_view first_word(std::string_view text, std::size_t most) {
  std::size_t length = 0;
  while (length < text.size() && length < most) {
    const std::string_view rest = text.substr(length);
    if (is_line_break(rest[0]) || blank_length(rest) > 0) break;
    length += is_visible(rest[0]) ? 1 : decode(rest).length;
  }
  return text.substr(0, length);
}

std::string_view first_character(std::string_view text) {
  return text.substr(0, decode(text).length);
}

bool is_utf8(std::string_view text) {
  while (!text.empty() && decode(text).valid) text.remove_prefix(decode(text).length);
  return text.empty();
}

int display_width(std::string_view text) {
  int width = 0;
  while (!text.empty()) {
    const Character character = decode(text);
    width += columns_of(character.code);
    text.remove_prefix(character.length);
  }
  return width;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& byte : lower) {
    if (byte >= 'A' && byte <= 'Z') byte = static_cast<char>(byte - 'A' + 'a');
  }
  return lower;
}

std::string escaped(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const Character character = decode(text);
    const std::string_view bytes = text.substr(0, character.length);
    if (character.valid && !acts_on_terminal(character.code)) {
      shown += bytes;
    } else {
      for (const char byte : bytes) shown += format("\\x{:02X}", static_cast<unsigned char>(byte));
    }
    text.remove_prefix(character.length);
  }
  return shown;
}

std::string quoted(std::string_view text) {
  constexpr std::size_t kMostBytes = 40;
  std::size_t length = 0;
  while (length < text.size() && length < kMostBytes) length += decode(text.substr(length)).length;
  return format("\"{}{}\"", escaped(text.substr(0, length)), length < text.size() ? "..." : "");
}

}  // namespace upsolve::text
