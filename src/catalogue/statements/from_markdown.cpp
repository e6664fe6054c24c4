#include <md4c.h>

#include <map>
#include <optional>
#include <utility>

#include "catalogue/statements/prose.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

using doc::Prose;

// Stands for a dollar sign that is no part of a formula, while md4c reads: it pairs any two.
constexpr std::string_view kPlainDollar = "\uFDD0";  // Which Unicode keeps for such use.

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

std::optional<Prose::Element> element_for(MD_BLOCKTYPE type, const void* detail) {
  using Element = Prose::Element;
  static const std::map<MD_BLOCKTYPE, Element> kElements{
      {MD_BLOCK_P, Element::paragraph},   {MD_BLOCK_QUOTE, Element::quote},
      {MD_BLOCK_UL, Element::bullets},    {MD_BLOCK_OL, Element::numbers},
      {MD_BLOCK_LI, Element::item},       {MD_BLOCK_CODE, Element::verbatim},
      {MD_BLOCK_TABLE, Element::table},   {MD_BLOCK_TR, Element::row},
      {MD_BLOCK_TH, Element::title_cell}, {MD_BLOCK_TD, Element::cell}};
  if (type == MD_BLOCK_H) {
    return static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level <= 2 ? Element::heading
                                                                     : Element::subheading;
  }
  const auto found = kElements.find(type);
  return found == kElements.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Prose::Element> element_for(MD_SPANTYPE type) {
  if (type == MD_SPAN_EM) return Prose::Element::emphasis;
  if (type == MD_SPAN_STRONG) return Prose::Element::strong;
  return type == MD_SPAN_CODE ? std::optional(Prose::Element::code) : std::nullopt;
}

// Library Checker's Markdown is read before its formulas are, so they have Markdown's escapes.
std::string without_escapes(std::string_view written) {
  const std::string formula = text::replaced(written, R"(\\\\)", R"(\\ )");
  std::string tex;
  for (std::size_t at = 0; at < formula.size(); ++at) {
    const std::string_view next = std::string_view(formula).substr(at + 1, 2);
    const bool is_row_end = next == "\\ " || next == "\\\n";
    if (formula[at] == '\\' && !is_row_end && next.find_first_of("\\_*[]") == 0) ++at;
    tex += formula[at];
  }
  return tex;
}

// Takes md4c's events. Text waits for the next of them, which tells what it was.
class MarkdownProse {
 public:
  explicit MarkdownProse(bool is_task) : is_task_(is_task) {}

  void enter_block(MD_BLOCKTYPE type, const void* detail) {
    block_start_.clear();
    if (type != MD_BLOCK_OL) return start(element_for(type, detail));
    add_waiting();
    prose.start(Prose::Element::numbers,
                std::to_string(static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start));
  }

  void leave_block(MD_BLOCKTYPE type, const void* detail) { end(element_for(type, detail)); }
  void enter_span(MD_SPANTYPE type, const void* /*detail*/) { start(element_for(type)); }

  void leave_span(MD_SPANTYPE type, const void* detail) {
    if (type == MD_SPAN_LATEXMATH || type == MD_SPAN_LATEXMATH_DISPLAY) {
      prose.add(type == MD_SPAN_LATEXMATH ? Prose::Kind::formula : Prose::Kind::formula_apart,
                is_task_ ? without_escapes(take_waiting()) : take_waiting());
    }
    if (type == MD_SPAN_IMG) {
      const MD_ATTRIBUTE& source = static_cast<const MD_SPAN_IMG_DETAIL*>(detail)->src;
      waiting_.clear();
      prose.add(Prose::Kind::picture, {source.text, source.size});
    }
    end(element_for(type));
  }

  void add_text(MD_TEXTTYPE type, std::string_view words) {
    if (block_start_.empty()) block_start_ = words;
    // md4c sees no table under a rule of fewer than three dashes, such as |-|-|.
    if (type == MD_TEXT_BR || (type == MD_TEXT_SOFTBR && block_start_.starts_with('|'))) {
      add_waiting();
      prose.add(Prose::Kind::line_break);
    } else if (type == MD_TEXT_ENTITY) {
      const doc::Pieces decoded = prose_of_html(words);
      waiting_ += decoded.empty() ? " " : decoded.front().text;
    } else {
      waiting_ += words;
    }
  }

  Prose prose;

 private:
  std::string take_waiting() {
    return text::replaced(std::exchange(waiting_, {}), kPlainDollar, "$");
  }

  void add_waiting() {
    std::string words = take_waiting();
    const bool is_code = prose.is_in(Prose::Element::code) || prose.is_in(Prose::Element::verbatim);
    if (is_code && is_task_) return add_with_formulas(words, Dollar::opens_formula, prose);
    for (const char* mark : {"{{nextsample}}", "{{remainingsamples}}"}) {
      words = text::replaced(words, mark, "");
    }
    prose.add(Prose::Kind::text, words);
  }

  void start(std::optional<Prose::Element> element) {
    add_waiting();
    if (element) prose.start(*element);
  }

  void end(std::optional<Prose::Element> element) {
    add_waiting();
    if (element) prose.end(*element);
  }

  bool is_task_;
  std::string block_start_;
  std::string waiting_;
};

template <auto kMember, class Type>
int pass_event(Type type, void* detail, void* reader) {
  (static_cast<MarkdownProse*>(reader)->*kMember)(type, detail);
  return 0;
}

}  // namespace

doc::Pieces prose_of_markdown(std::string_view markdown, bool is_task) {
  MD_PARSER parser{};
  // Statements write `a<b` and `<N>` without meaning HTML.
  parser.flags = MD_FLAG_TABLES | MD_FLAG_LATEXMATHSPANS | MD_FLAG_NOHTML;
  parser.enter_block = pass_event<&MarkdownProse::enter_block>;
  parser.leave_block = pass_event<&MarkdownProse::leave_block>;
  parser.enter_span = pass_event<&MarkdownProse::enter_span>;
  parser.leave_span = pass_event<&MarkdownProse::leave_span>;
  parser.text = [](MD_TEXTTYPE type, const MD_CHAR* words, MD_SIZE size, void* reader) {
    static_cast<MarkdownProse*>(reader)->add_text(type, {words, size});
    return 0;
  };
  MarkdownProse reader(is_task);
  const std::string hidden = with_plain_dollars_hidden(markdown);
  md_parse(hidden.data(), static_cast<MD_SIZE>(hidden.size()), &parser, &reader);
  return std::move(reader.prose).pieces();
}

}  // namespace upsolve::catalogue
