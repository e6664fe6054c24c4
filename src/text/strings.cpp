#include "text/strings.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include "text/characters.hpp"
#include "text/message.hpp"

namespace upsolve::text {
namespace {

constexpr std::string_view kSpace = " \t\r\n\v\f";

}  // namespace

bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return contains(text, part); });
}

std::string_view after(std::string_view text, std::string_view mark) {
  const std::size_t at = text.find(mark);
  return text.substr(at == std::string_view::npos ? text.size() : at + mark.size());
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(kSpace)));
  return text.substr(0, text.find_last_not_of(kSpace) + 1);
}

std::string tidied(std::string_view text) {
  std::string tidy;
  for (const std::string_view line :
       lines_of(text.substr(0, text.find_last_not_of(" \t\r\n") + 1))) {
    tidy.append(line.substr(0, line.find_last_not_of(" \t\r") + 1)) += '\n';
  }
  return tidy;
}

std::string replaced(std::string_view text, std::string_view old_part, std::string_view new_part) {
  std::string result;
  for (; contains(text, old_part); text = after(text, old_part)) {
    result.append(before(text, old_part)).append(new_part);
  }
  return result.append(text);
}

std::optional<int> leading_number(std::string_view text) {
  int number = 0;
  const bool found =
      std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc();
  return found ? std::optional(number) : std::nullopt;
}

std::optional<long double> number_in(std::string_view word) {
  if (word.empty() || word.find_first_not_of("0123456789+-.eE") != std::string_view::npos) {
    return std::nullopt;
  }
  const std::string ended(word);
  char* end = nullptr;
  const long double number = std::strtold(ended.c_str(), &end);
  return *end == '\0' && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::string with_constants(std::string text, const Constants& constants) {
  for (const auto& [name, value] : constants) {
    text = replaced(text, text::format("{{{{{}}}}}", name), value);
  }
  return text;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  for (; !text.empty(); text = after(text, "\n")) {
    std::string_view& line = lines.emplace_back(before(text, "\n"));
    if (line.ends_with('\r')) line.remove_suffix(1);
  }
  return lines;
}

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(words.back().size()))) {
    words.push_back(text.substr(0, text.find_first_of(kSpace)));
  }
  return words;
}

std::vector<std::string_view> values_of(std::string_view output) {
  std::vector<std::string_view> words = words_of(output);
  if (words.size() != 1 || !words[0].starts_with('[') || !words[0].ends_with(']')) return words;
  std::string_view rest = words[0];
  for (words.clear(); !rest.empty(); rest.remove_prefix(1)) {
    const std::string_view item = rest.substr(0, rest.find_first_of("[],"));
    if (!item.empty()) words.push_back(item);
    rest.remove_prefix(item.size());
  }
  return words.empty() ? words_of(output) : words;
}

std::string shortened(std::string_view text, std::size_t bytes) {
  if (text.size() <= bytes) return std::string(text);
  std::size_t length = 0;
  while (length < bytes) length += first_character(text.substr(length)).size();
  return text::format("{}{}", text.substr(0, length), length < text.size() ? "..." : "");
}

std::string shell_word(std::string_view text) {
  const auto is_plain = [](char byte) {
    return is_word_character(byte) || contains("+,-./:@", {&byte, 1});
  };
  if (escaped(text) != text) {
    return text::format("$'{}'", escaped(replaced(replaced(text, "\\", "\\\\"), "'", "\\'")));
  }
  const bool is_bare = !text.empty() && std::ranges::all_of(text, is_plain);
  return is_bare ? std::string(text) : text::format("'{}'", replaced(text, "'", R"('\'')"));
}

}  // namespace upsolve::text
