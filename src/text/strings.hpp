// Searching and cutting short texts: source code, and what programs and compilers print.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace upsolve::text {

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts);

// What follows the first `mark`; empty if there is none.
std::string_view after(std::string_view text, std::string_view mark);
// What precedes the first `mark`; all of it if there is none.
inline std::string_view before(std::string_view text, std::string_view mark) {
  return text.substr(0, text.find(mark));
}

std::string_view trimmed(std::string_view text);
// Without blanks at the ends of its lines or blank lines at its end, and with a last line break.
std::string tidied(std::string_view text);
std::string replaced(std::string_view text, std::string_view old_part, std::string_view new_part);
std::optional<int> leading_number(std::string_view text);
// Only a finite number in decimal: not "nan", "inf" or "0x1p3".
std::optional<long double> number_in(std::string_view word);

// What stands for each {{name}}.
using Constants = std::map<std::string, std::string>;
std::string with_constants(std::string text, const Constants& constants);

// Without their line ends.
std::vector<std::string_view> lines_of(std::string_view text);
std::vector<std::string_view> words_of(std::string_view text);
// The words of an output, or the items of one that is a JSON list.
std::vector<std::string_view> values_of(std::string_view output);

template <class Parts>
std::string joined(const Parts& parts, std::string_view between) {
  std::string whole;
  for (bool is_first = true; const auto& part : parts) {
    whole.append(is_first ? "" : between).append(part);
    is_first = false;
  }
  return whole;
}

// At most `bytes` of whole characters, with "..." if that is not all.
std::string shortened(std::string_view text, std::size_t bytes);

// As one word of a POSIX shell's command.
std::string shell_word(std::string_view text);

}  // namespace upsolve::text
