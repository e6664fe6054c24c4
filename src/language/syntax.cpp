#include "language/syntax.hpp"

#include <algorithm>

#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::language {
namespace {

std::size_t comment_length(std::string_view rest, Syntax syntax) {
  if (rest.starts_with(syntax == Syntax::python ? "#" : "//")) {
    return text::before(rest, "\n").size();
  }
  if (syntax == Syntax::python || !rest.starts_with("/*")) return 0;
  return std::min(rest.size(), text::before(rest.substr(2), "*/").size() + 4);
}

// The quote that opens a string at the start of `rest`, if one does.
std::string_view quote_at(std::string_view rest, Syntax syntax) {
  for (const std::string_view quote : {R"(""")", "'''", "\"", "`"}) {
    if (rest.starts_with(quote)) return quote;
  }
  if (rest[0] != '\'' || rest.size() < 3) return {};
  // Elsewhere it may also separate digits or name a lifetime.
  const bool is_character =
      rest[1] == '\\' ||
      rest.substr(1 + text::first_character(rest.substr(1)).size()).starts_with('\'');
  return is_character || syntax == Syntax::python || syntax == Syntax::javascript ? "'" : "";
}

// Up to the closing quote, or for an ordinary string to the end of the line.
std::size_t inside_length(std::string_view inside, std::string_view quote) {
  const bool spans_lines = quote.size() > 1 || quote == "`";
  std::size_t length = 0;
  while (length < inside.size() && !inside.substr(length).starts_with(quote) &&
         (spans_lines || inside[length] != '\n')) {
    length += inside[length] == '\\' ? 2 : 1;
  }
  return std::min(length, inside.size());
}

bool is_name_byte(char byte) { return text::is_word_character(byte) || byte == '$'; }

}  // namespace

Outline outline_of(std::string_view source, Syntax syntax) {
  Outline outline{std::string(source), {}};
  const auto blank = [&](std::size_t start, std::size_t length) {
    std::replace_if(
        &outline.code[start], &outline.code[start + length], [](char byte) { return byte != '\n'; },
        ' ');
  };
  for (std::size_t at = 0; at < source.size();) {
    const std::size_t comment = comment_length(source.substr(at), syntax);
    const std::string_view quote = comment > 0 ? "" : quote_at(source.substr(at), syntax);
    if (quote.empty()) {
      blank(at, comment);
      at += std::max<std::size_t>(comment, 1);
      continue;
    }
    const std::size_t start = at + quote.size();
    const std::size_t length = inside_length(source.substr(start), quote);
    outline.literals.push_back({at, text::replaced(source.substr(start, length), "\\\\", "\\")});
    blank(start, length);
    at = start + length + quote.size();
  }
  return outline;
}

std::vector<std::string_view> tokens_of(std::string_view code) {
  std::vector<std::string_view> tokens;
  for (code = text::trimmed(code); !code.empty();
       code = text::trimmed(code.substr(tokens.back().size()))) {
    const std::size_t name = std::ranges::find_if_not(code, is_name_byte) - code.begin();
    tokens.push_back(code.substr(0, std::max<std::size_t>(name, 1)));
  }
  return tokens;
}

}  // namespace upsolve::language
