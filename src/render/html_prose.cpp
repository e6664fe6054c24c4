#include "render/html_prose.hpp"

#include <array>

#include "render/markup.hpp"
#include "text/strings.hpp"

namespace upsolve::render {
namespace {

std::string_view tag_of(doc::Prose::Element element) {
  constexpr auto kTags = std::to_array<std::string_view>(
      {"p", "h2", "h2", "h3", "ul", "ol", "li", "table", "tr", "td", "th", "blockquote", "pre",
       "code", "strong", "em", "sub", "sup"});
  return kTags[static_cast<std::size_t>(element)];
}

std::string html_of_piece(const doc::Prose::Piece& piece, const AddressOf& address_of,
                          Language language) {
  using Kind = doc::Prose::Kind;
  switch (piece.kind) {
    case Kind::text:
      break;
    case Kind::formula:
      return text::format(R"(<span class="formula">{}</span>)", as_text(piece.text));
    case Kind::formula_apart:
      return text::format(R"(<span class="formula apart">{}</span>)", as_text(piece.text));
    case Kind::picture:
      return text::format(
          R"(<img alt="{}" src="{}">)", as_text(text::say("A figure", "그림"), language),
          as_text(piece.text.starts_with("data:") ? piece.text : address_of(piece.text)));
    case Kind::sample:
      return text::format("<figure><figcaption>{}</figcaption><pre>\n{}</pre></figure>",
                          copy_button(text::tidied(piece.text), language),
                          as_text(text::tidied(piece.text)));
    case Kind::line_break:
      return "<br>";
    case Kind::start:
      if (!piece.text.empty()) return text::format(R"(<ol start="{}">)", as_text(piece.text));
      return text::format("<{}>", tag_of(piece.element));
    case Kind::end:
      return text::format("</{}>", tag_of(piece.element));
  }
  return as_text(piece.text);
}

}  // namespace

std::string html_of(const doc::Pieces& pieces, const AddressOf& address_of, Language language) {
  std::string html;
  for (const doc::Prose::Piece& piece : pieces) html += html_of_piece(piece, address_of, language);
  return text::format("<div class=\"prose\">{}</div>\n", html);
}

}  // namespace upsolve::render
