// Markdown as md4c's events.
#pragma once

#include <md4c.h>

#include <string>
#include <string_view>

namespace upsolve::catalogue {

// Stands for a dollar sign that is no part of a formula, while md4c reads: it pairs any two.
inline constexpr std::string_view kPlainDollar = "\uFDD0";  // Which Unicode keeps for such use.

std::string with_plain_dollars_hidden(std::string_view markdown);

template <class Reader, auto kMember, class Type>
int pass_event(Type type, void* detail, void* reader) {
  (static_cast<Reader*>(reader)->*kMember)(type, detail);
  return 0;
}

template <class Reader>
void parse_markdown(std::string_view markdown, Reader& reader) {
  MD_PARSER parser{};
  // Statements write `a<b` and `<N>` without meaning HTML.
  parser.flags = MD_FLAG_TABLES | MD_FLAG_LATEXMATHSPANS | MD_FLAG_NOHTML;
  parser.enter_block = pass_event<Reader, &Reader::enter_block>;
  parser.leave_block = pass_event<Reader, &Reader::leave_block>;
  parser.enter_span = pass_event<Reader, &Reader::enter_span>;
  parser.leave_span = pass_event<Reader, &Reader::leave_span>;
  parser.text = [](MD_TEXTTYPE type, const MD_CHAR* words, MD_SIZE size, void* self) {
    static_cast<Reader*>(self)->add_text(type, {words, size});
    return 0;
  };
  const std::string hidden = with_plain_dollars_hidden(markdown);
  md_parse(hidden.data(), static_cast<MD_SIZE>(hidden.size()), &parser, &reader);
}

}  // namespace upsolve::catalogue
