// Of a package's HTML only the text, the pictures and these few elements are kept, and no
// attribute.
#include <gumbo.h>

#include <algorithm>
#include <map>
#include <memory>
#include <optional>

#include "catalogue/statements/prose.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

using doc::Prose;

constexpr int kDeepestElement = 200;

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

std::string_view attribute_of(const GumboElement& element, const char* name) {
  const GumboAttribute* const attribute = gumbo_get_attribute(&element.attributes, name);
  return attribute != nullptr ? attribute->value : "";
}

// The buttons and labels round Google's samples are among them: <div class="copy-button">.
bool is_unseen(const GumboElement& element) {
  return element.tag == GUMBO_TAG_HEAD || element.tag == GUMBO_TAG_SCRIPT ||
         element.tag == GUMBO_TAG_STYLE || element.tag == GUMBO_TAG_SVG ||
         text::contains_any(attribute_of(element, "class"),
                            {"-button", "material-icons", "solution-labels", "io-table-header"});
}

const GumboNode& child_of(const GumboElement& element, unsigned index) {
  return *static_cast<const GumboNode*>(element.children.data[index]);
}

// A saved page has each formula as MathJax drew it, and last as <span class="mjx-copytext">$N$.
const GumboNode* tex_of_drawn_formula(const GumboElement& element) {
  if (attribute_of(element, "jax").empty() || element.children.length == 0) return nullptr;
  const GumboNode& last = child_of(element, element.children.length - 1);
  const bool is_tex = last.type == GUMBO_NODE_ELEMENT &&
                      text::contains(attribute_of(last.v.element, "class"), "mjx-copytext");
  return is_tex ? &last : nullptr;
}

// A sample of Google's, as <pre class="io-content">, or one side's turn in a dialogue.
void add_sample(const doc::Pieces& pre, std::string_view style, Prose& prose) {
  const Passages passages = passages_of(pre);
  const std::string lines = passages.empty() ? "" : passages.front().text;
  if (!text::contains(style, "sample-interaction")) return prose.add(Prose::Kind::sample, lines);
  const std::string mark = text::contains(style, "judge") ? "< " : "> ";
  prose.start(Prose::Element::verbatim);
  prose.add(Prose::Kind::text, mark + text::replaced(lines, "\n", '\n' + mark));
  prose.end(Prose::Element::verbatim);
}

// NOLINTNEXTLINE(misc-no-recursion): to kDeepestElement.
void add_node(const GumboNode& node, int depth, Dollar dollar, Prose& prose) {
  if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) {
    if (prose.is_within(Prose::Element::verbatim)) {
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
  if (const GumboNode* const tex = tex_of_drawn_formula(source)) {
    return add_node(*tex, depth + 1, Dollar::opens_formula, prose);
  }
  const std::string_view style = attribute_of(source, "class");
  const bool is_sample =
      source.tag == GUMBO_TAG_PRE &&
      text::contains_any(style, {"io-content", "sample-content", "sample-interaction"});
  Prose sample;
  Prose& inner = is_sample ? sample : prose;
  const std::optional<Prose::Element> element = element_for(source.tag);
  if (element) inner.start(*element);
  for (unsigned i = 0; i < source.children.length; ++i) {
    add_node(child_of(source, i), depth + 1, dollar, inner);
  }
  if (element) inner.end(*element);
  if (is_sample) add_sample(std::move(sample).pieces(), style, prose);
}

}  // namespace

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

doc::Pieces prose_of_html(std::string_view html) {
  GumboOptions options = kGumboDefaultOptions;
  options.max_errors = 0;  // Each would keep a copy of the open elements.
  const std::shared_ptr<GumboOutput> tree(
      gumbo_parse_with_options(&options, html.data(), html.size()),
      [&](GumboOutput* output) { gumbo_destroy_output(&options, output); });
  Prose prose;
  add_node(*tree->root, 0, text::contains(html, "$$$") ? Dollar::is_plain : Dollar::is_doubtful,
           prose);
  return std::move(prose).pieces();
}

}  // namespace upsolve::catalogue
