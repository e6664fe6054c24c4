// Tells the dollar signs of formulas from those of prices.
#include <algorithm>

#include "catalogue/statements/markdown_events.hpp"
#include "catalogue/statements/markup.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

// "5 and 6" or "5 for ", unlike "2n + 1".
bool goes_on_in_words(std::string_view inner) {
  const auto is_word = [](std::string_view word) {
    return word.size() > 1 && std::ranges::none_of(word, text::is_digit) &&
           std::ranges::all_of(word, text::is_word_character);
  };
  return text::contains(" \n(", inner.substr(inner.size() - 1)) ||
         std::ranges::any_of(text::words_of(inner), is_word);
}

}  // namespace

bool opens_formula(char before, std::string_view rest) {
  rest = rest.substr(0, kLongestFormula);
  const std::string_view inner = text::before(rest, "$");
  if (inner.empty() || inner.size() == rest.size() || text::contains_any(inner, {"\n\n", "`"})) {
    return false;
  }
  const std::string_view next = rest.substr(inner.size() + 1, 1);
  const bool digit_follows = !next.empty() && text::is_digit(next.front());
  const bool is_price = text::is_digit(inner.front()) && goes_on_in_words(inner);
  const bool has_tex = inner.find_first_of("\\^_=<>{") != std::string_view::npos;
  if (has_tex) return !is_price || !digit_follows;
  return !is_price && !digit_follows && !text::is_digit(before);
}

std::string with_plain_dollars_hidden(std::string_view markdown) {
  std::string hidden;
  for (std::size_t at = 0; at < markdown.size();) {
    const std::string_view rest = markdown.substr(at);
    std::size_t length = rest.starts_with('\\') || rest.starts_with("$$") ? 2 : 1;
    const bool is_dollar = length == 1 && rest.starts_with('$');
    if (is_dollar && opens_formula(at > 0 ? markdown[at - 1] : ' ', rest.substr(1))) {
      length = rest.find('$', 1) + 1;
    }
    hidden += is_dollar && length == 1 ? kPlainDollar : rest.substr(0, length);
    at += length;
  }
  return hidden;
}

}  // namespace upsolve::catalogue
