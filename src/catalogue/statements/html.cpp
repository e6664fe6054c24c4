#include <algorithm>

#include "catalogue/statements/html_tree.hpp"
#include "catalogue/statements/markup.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

using Kind = Passage::Kind;

std::string with_single_spaces(std::string_view lines) {
  std::vector<std::string> kept;
  for (const std::string_view line : text::lines_of(lines)) {
    std::string words = text::joined(text::words_of(line), " ");
    if (!words.empty()) kept.push_back(std::move(words));
  }
  return text::joined(kept, "\n");
}

class HtmlReader {
 public:
  Passages read(const GumboNode& root) {
    visit(root, 0);
    close(Kind::prose);
    return std::move(passages_);
  }

 private:
  // NOLINTNEXTLINE(misc-no-recursion): to kDeepestElement.
  void visit(const GumboNode& node, int depth) {
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) {
      const std::string words = text::replaced(node.v.text.text, "\u00A0", " ");
      open_ += verbatim_depth_ > 0 ? words : text::replaced(words, "\n", " ");
    }
    if (node.type != GUMBO_NODE_ELEMENT || depth > kDeepestElement || is_unseen(node.v.element)) {
      return;
    }
    const GumboElement& element = node.v.element;
    enter(element);
    const std::size_t start = open_.size();
    for (unsigned i = 0; i < element.children.length; ++i) {
      visit(*static_cast<const GumboNode*>(element.children.data[i]), depth + 1);
    }
    leave(element, std::min(start, open_.size()));
  }

  static bool is_block(GumboTag tag) {
    return is_among(tag, {GUMBO_TAG_P, GUMBO_TAG_DIV, GUMBO_TAG_UL, GUMBO_TAG_OL, GUMBO_TAG_TABLE,
                          GUMBO_TAG_PRE, GUMBO_TAG_H1, GUMBO_TAG_H2, GUMBO_TAG_H3, GUMBO_TAG_H4,
                          GUMBO_TAG_H5, GUMBO_TAG_BLOCKQUOTE});
  }

  void enter(const GumboElement& element) {
    const GumboTag tag = element.tag;
    if (is_block(tag) && verbatim_depth_ == 0) close(Kind::prose);
    if (tag == GUMBO_TAG_PRE) ++verbatim_depth_;
    if (tag == GUMBO_TAG_BR || tag == GUMBO_TAG_TR) open_ += '\n';
    if (tag == GUMBO_TAG_LI) open_ += "\n- ";
    if (tag == GUMBO_TAG_TD || tag == GUMBO_TAG_TH) open_ += ' ';
    if (tag != GUMBO_TAG_IMG) return;
    const std::string_view source = attribute_of(element, "src");
    open_ += text::format(" [{}] ", source.starts_with("data:") ? "image" : source);
  }

  // What the element holds is in `open_` from `start`.
  void leave(const GumboElement& element, std::size_t start) {
    const GumboTag tag = element.tag;
    if (tag == GUMBO_TAG_SUB || tag == GUMBO_TAG_SUP) {
      open_ = open_.substr(0, start) +
              plain_tex(text::format("{}{{{}}}", tag == GUMBO_TAG_SUB ? '_' : '^',
                                     text::trimmed(open_.substr(start))));
    } else if (tag == GUMBO_TAG_PRE) {
      if (--verbatim_depth_ == 0) close_verbatim(attribute_of(element, "class"));
    } else if (is_block(tag) && verbatim_depth_ == 0) {
      const bool is_heading =
          is_among(tag, {GUMBO_TAG_H2, GUMBO_TAG_H3, GUMBO_TAG_H4, GUMBO_TAG_H5});
      const Kind kind = is_heading ? Kind::heading : Kind::prose;
      close(tag == GUMBO_TAG_H1 ? Kind::title : kind);
    }
  }

  void close(Kind kind) {
    // Google's pages put formulas between three dollar signs, or four.
    const std::string words = with_single_spaces(
        with_plain_math(with_plain_math(std::exchange(open_, {}), "$$$$"), "$$$"));
    if (!words.empty()) passages_.push_back({kind, words});
  }

  void close_verbatim(std::string_view style) {
    std::string lines = std::exchange(open_, {});
    lines.erase(lines.find_last_not_of(" \t\n") + 1);
    if (text::contains(style, "sample-interaction")) {
      const std::string mark = text::contains(style, "judge") ? "< " : "> ";
      lines = mark + text::replaced(lines, "\n", '\n' + mark);
    }

    passages_.push_back({marks_sample(style) ? Kind::sample : Kind::verbatim, std::move(lines)});
  }

  Passages passages_;
  std::string open_;
  int verbatim_depth_ = 0;
};

}  // namespace

Passages passages_of_html(std::string_view html) {
  return HtmlReader().read(*parsed_html(html)->root);
}

}  // namespace upsolve::catalogue
