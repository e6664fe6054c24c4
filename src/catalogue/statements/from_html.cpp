// Of a package's HTML only the text, the pictures and these few elements are kept, and no
// attribute.
#include <algorithm>
#include <map>

#include "catalogue/statements/html_tree.hpp"
#include "catalogue/statements/prose.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

using doc::Prose;

std::optional<Prose::Element> element_for(GumboTag tag) {
  using Element = Prose::Element;
  static const std::map<GumboTag, Element> kElements{
      {GUMBO_TAG_P, Element::paragraph},   {GUMBO_TAG_DIV, Element::paragraph},
      {GUMBO_TAG_H2, Element::heading},    {GUMBO_TAG_H3, Element::heading},
      {GUMBO_TAG_H4, Element::subheading}, {GUMBO_TAG_H5, Element::subheading},
      {GUMBO_TAG_UL, Element::bullets},    {GUMBO_TAG_OL, Element::numbers},
      {GUMBO_TAG_LI, Element::item},       {GUMBO_TAG_TABLE, Element::table},
      {GUMBO_TAG_TR, Element::row},        {GUMBO_TAG_TD, Element::cell},
      {GUMBO_TAG_TH, Element::title_cell}, {GUMBO_TAG_BLOCKQUOTE, Element::quote},
      {GUMBO_TAG_PRE, Element::verbatim},  {GUMBO_TAG_CODE, Element::code},
      {GUMBO_TAG_TT, Element::code},       {GUMBO_TAG_B, Element::strong},
      {GUMBO_TAG_STRONG, Element::strong}, {GUMBO_TAG_I, Element::emphasis},
      {GUMBO_TAG_EM, Element::emphasis},   {GUMBO_TAG_VAR, Element::emphasis},
      {GUMBO_TAG_SUB, Element::subscript}, {GUMBO_TAG_SUP, Element::superscript},
      {GUMBO_TAG_H1, Element::title}};
  const auto found = kElements.find(tag);
  return found == kElements.end() ? std::nullopt : std::optional(found->second);
}

const GumboNode& child_of(const GumboElement& element, unsigned index) {
  return *static_cast<const GumboNode*>(element.children.data[index]);
}

bool has_only_text(const GumboElement& element) {
  return element.children.length == 1 && child_of(element, 0).type == GUMBO_NODE_TEXT;
}

// NOLINTNEXTLINE(misc-no-recursion): to kDeepestElement.
void add_node(const GumboNode& node, int depth, Dollar dollar, Prose& prose) {
  if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) {
    if (prose.is_in(Prose::Element::verbatim)) {
      return prose.add(Prose::Kind::text, node.v.text.text);
    }
    return add_with_formulas(node.v.text.text,
                             prose.is_in(Prose::Element::code) ? Dollar::is_plain : dollar, prose);
  }
  if (node.type != GUMBO_NODE_ELEMENT || depth > kDeepestElement || is_unseen(node.v.element)) {
    return;
  }
  const GumboElement& source = node.v.element;
  if (source.tag == GUMBO_TAG_BR) return prose.add(Prose::Kind::line_break);
  if (source.tag == GUMBO_TAG_IMG) {
    return prose.add(Prose::Kind::picture, attribute_of(source, "src"));
  }
  if (source.tag == GUMBO_TAG_PRE && marks_sample(attribute_of(source, "class")) &&
      has_only_text(source)) {
    return prose.add(Prose::Kind::sample, text::tidied(child_of(source, 0).v.text.text));
  }
  const std::optional<Prose::Element> element = element_for(source.tag);
  if (element) prose.start(*element);
  for (unsigned i = 0; i < source.children.length; ++i) {
    add_node(child_of(source, i), depth + 1, dollar, prose);
  }
  if (element) prose.end(*element);
}

// A title at the start, with what little comes before it, is a banner that ours repeats.
doc::Pieces without_banner(doc::Pieces pieces) {
  constexpr std::size_t kLongestBanner = 160;
  std::size_t bytes = 0;
  for (auto piece = pieces.begin(); piece != pieces.end() && bytes <= kLongestBanner; ++piece) {
    bytes += text::trimmed(piece->text).size();
    if (piece->kind != Prose::Kind::end || piece->element != Prose::Element::title) continue;
    std::for_each(pieces.begin(), piece, [](Prose::Piece& early) {
      if (early.kind == Prose::Kind::text) early.text.clear();
    });
    break;
  }
  return pieces;
}

}  // namespace

doc::Pieces prose_of_html(std::string_view html) {
  Prose prose;
  add_node(*parsed_html(html)->root, 0,
           text::contains(html, "$$$") ? Dollar::is_plain : Dollar::is_doubtful, prose);
  return without_banner(std::move(prose).pieces());
}

}  // namespace upsolve::catalogue
