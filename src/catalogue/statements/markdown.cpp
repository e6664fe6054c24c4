#include <algorithm>
#include <utility>

#include "catalogue/statements/markdown_events.hpp"
#include "catalogue/statements/markup.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

// Takes md4c's events. The open passage grows until a block that starts another.
class MarkdownReader {
 public:
  Passages read(std::string_view markdown) {
    parse_markdown(markdown, *this);
    return std::move(passages_);
  }

  void enter_block(MD_BLOCKTYPE type, const void* detail) {
    if (type == MD_BLOCK_H || type == MD_BLOCK_CODE) close(Passage::Kind::prose);
    if (type == MD_BLOCK_UL) next_numbers_.push_back(-1);
    if (type == MD_BLOCK_OL) {
      next_numbers_.push_back(static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start);
    }
    if (type == MD_BLOCK_LI) {
      start_line(next_numbers_.back() < 0 ? "- " : std::to_string(next_numbers_.back()++) + ". ");
    }
    if (type == MD_BLOCK_TR) start_line("|");
    if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) open_ += ' ';
  }

  void leave_block(MD_BLOCKTYPE type, const void* /*detail*/) {
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) next_numbers_.pop_back();
    if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) open_ += " |";
    if (type == MD_BLOCK_H) close(Passage::Kind::heading);
    if (type == MD_BLOCK_CODE) close(Passage::Kind::verbatim);
    const bool ends_list = (type == MD_BLOCK_UL || type == MD_BLOCK_OL) && next_numbers_.empty();
    if (type == MD_BLOCK_P || type == MD_BLOCK_TABLE || ends_list) close(Passage::Kind::prose);
  }

  void enter_span(MD_SPANTYPE /*type*/, const void* /*detail*/) { starts_.push_back(open_.size()); }

  void leave_span(MD_SPANTYPE type, const void* detail) {
    const std::size_t start = starts_.back();
    starts_.pop_back();
    if (type == MD_SPAN_LATEXMATH || type == MD_SPAN_LATEXMATH_DISPLAY) {
      open_ = open_.substr(0, start) + plain_tex(open_.substr(start));
    } else if (type == MD_SPAN_IMG) {
      const MD_ATTRIBUTE& source = static_cast<const MD_SPAN_IMG_DETAIL*>(detail)->src;
      const std::string_view name(source.text, source.size);
      open_.resize(start);
      open_.append("[").append(name.starts_with("data:") ? "image" : name).append("]");
    }
  }

  void add_text(MD_TEXTTYPE type, std::string_view words) {
    if (type == MD_TEXT_ENTITY) {
      const Passages decoded = passages_of_html(words);
      open_ += decoded.empty() ? " " : decoded.front().text;
    } else if (type == MD_TEXT_SOFTBR) {
      // md4c sees no table under a rule of fewer than three dashes.
      open_ += open_.starts_with('|') ? '\n' : ' ';
    } else {
      open_ += words;
    }
  }

 private:
  void start_line(std::string_view start) { open_.append(open_.empty() ? "" : "\n").append(start); }

  void close(Passage::Kind kind) {
    std::string words = text::replaced(std::exchange(open_, {}), kPlainDollar, "$");
    if (kind == Passage::Kind::prose) {
      for (const char* mark : {"{{nextsample}}", "{{remainingsamples}}"}) {
        words = text::trimmed(text::replaced(words, mark, ""));
      }
    }
    words.erase(words.find_last_not_of('\n') + 1);
    if (!words.empty()) passages_.push_back({kind, std::move(words)});
  }

  Passages passages_;
  std::string open_;
  // Of each open span, in `open_`.
  std::vector<std::size_t> starts_;
  // Of each open list; -1 for one with bullets.
  std::vector<long> next_numbers_;
};

}  // namespace

Passages passages_of_markdown(std::string_view markdown) { return MarkdownReader().read(markdown); }

}  // namespace upsolve::catalogue
