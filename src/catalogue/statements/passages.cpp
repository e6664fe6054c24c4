// Prose as plain text: 10^5 for a formula, [tree.png] for a picture, and | N | M | for a row.
#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "catalogue/statements/plain_tex.hpp"
#include "catalogue/statements/prose.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

// A row has a tab before each cell but its first. One with a single full cell is only layout.
std::string finished_line(std::string_view line) {
  const std::string_view words = text::trimmed(line);
  if (!text::contains(words, "\t")) return std::string(words);
  std::string row = "|";
  const std::string cells = text::replaced(line, "\t", " \n") + " \n";
  for (const std::string_view cell : text::lines_of(cells)) {
    row.append(text::trimmed(cell).empty() ? "" : " ").append(text::trimmed(cell)) += " |";
  }
  return row;
}

class PassageWriter {
 public:
  Passages write(const doc::Pieces& pieces) {
    for (const doc::Prose::Piece& piece : pieces) add(piece);
    close(Passage::Kind::prose);
    return std::move(passages_);
  }

 private:
  using Element = doc::Prose::Element;
  using Kind = doc::Prose::Kind;

  void add(const doc::Prose::Piece& piece) {
    switch (piece.kind) {
      case Kind::text:
        return add_words(text::replaced(piece.text, "\u00A0", " "));
      case Kind::formula:
      case Kind::formula_apart:
        return add_words(plain_tex(text::replaced(piece.text, "\n", " ")), '\n');
      case Kind::picture:
        return add_words(
            text::format(" [{}]", piece.text.starts_with("data:") ? "image" : piece.text));
      case Kind::sample:
        close(Passage::Kind::prose);
        return passages_.push_back({Passage::Kind::sample, piece.text});
      case Kind::line_break:
        return open_.push_back('\n');
      case Kind::start:
        return start(piece.element, piece.text);
      case Kind::end:
        return end(piece.element);
    }
  }

  // A run of blanks is one space, except in a verbatim block or within one line of `code`.
  void add_words(std::string_view words, char line_break = ' ') {
    const bool keeps_spaces = code_depth_ > 0 && !text::contains(words, "\n");
    for (char byte : words) {
      if (verbatim_depth_ == 0) {
        if (byte == '\n') byte = line_break;
        if (byte == '\t') byte = ' ';
        if (byte == ' ' && open_.ends_with(' ') && !keeps_spaces && !is_in_string(words)) continue;
      }
      open_ += byte;
    }
  }

  // As the spaces of "a  b" are in a function's example.
  [[nodiscard]] bool is_in_string(std::string_view words) const {
    constexpr std::size_t kLongestString = 200;
    const std::string_view end =
        std::string_view(open_).substr(open_.size() - std::min(open_.size(), kLongestString));
    return std::ranges::count(end.substr(end.rfind('\n') + 1), '"') % 2 == 1 &&
           !text::contains(words, "\n");
  }

  void start(Element element, const std::string& first_number) {
    if (element == Element::subscript || element == Element::superscript) {
      script_starts_.push_back(open_.size());
    } else if (element == Element::code) {
      ++code_depth_;
    } else if (element == Element::item) {
      std::optional<long>& number = next_numbers_.back();
      open_ += number ? text::format("\n{}. ", (*number)++) : "\n- ";
      item_start_ = open_.size();
    } else if (element == Element::row) {
      open_ += '\n';
      has_cell_ = false;
    } else if (element == Element::cell || element == Element::title_cell) {
      if (std::exchange(has_cell_, true) && !open_.empty()) open_ += '\t';
    }
    // <li><p> keeps its mark.
    const bool opens_item = element == Element::paragraph && open_.size() == item_start_;
    if (ends_passage(element) && !opens_item) close(Passage::Kind::prose);
    if (element == Element::verbatim) ++verbatim_depth_;
    if (element == Element::bullets) next_numbers_.emplace_back();
    if (element == Element::numbers) {
      next_numbers_.emplace_back(text::leading_number(first_number).value_or(1));
    }
  }

  void end(Element element) {
    if (element == Element::subscript || element == Element::superscript) {
      const std::size_t from = std::min(script_starts_.back(), open_.size());
      script_starts_.pop_back();
      const std::string script = text::format("{}{{{}}}", element == Element::subscript ? '_' : '^',
                                              text::trimmed(open_.substr(from)));
      open_.erase(from).append(plain_tex(script));
    }
    if (element == Element::code) --code_depth_;
    if (element == Element::verbatim) --verbatim_depth_;
    if (element == Element::bullets || element == Element::numbers) next_numbers_.pop_back();
    if (ends_passage(element)) close(kind_of(element));
  }

  // A list within a list stays with it.
  [[nodiscard]] bool ends_passage(Element element) const {
    constexpr std::array kBlocks{Element::paragraph,  Element::title, Element::heading,
                                 Element::subheading, Element::table, Element::quote,
                                 Element::verbatim};
    const bool is_list = element == Element::bullets || element == Element::numbers;
    return verbatim_depth_ == 0 &&
           (is_list ? next_numbers_.size() == 1 : std::ranges::count(kBlocks, element) > 0);
  }

  static Passage::Kind kind_of(Element element) {
    if (element == Element::title) return Passage::Kind::title;
    if (element == Element::heading || element == Element::subheading) {
      return Passage::Kind::heading;
    }
    return element == Element::verbatim ? Passage::Kind::verbatim : Passage::Kind::prose;
  }

  void close(Passage::Kind kind) {
    std::string lines;
    for (const std::string_view line : text::lines_of(open_)) {
      const bool is_verbatim = kind == Passage::Kind::verbatim;
      const std::string kept = is_verbatim ? std::string(line) : finished_line(line);
      if (is_verbatim || !kept.empty()) lines.append(lines.empty() ? "" : "\n").append(kept);
    }
    lines.erase(lines.find_last_not_of(" \t\n") + 1);
    if (!lines.empty()) passages_.push_back({kind, std::move(lines)});
    open_.clear();
    item_start_ = 0;
  }

  Passages passages_;
  // The passage in the making. These two are places in it.
  std::string open_;
  std::vector<std::size_t> script_starts_;
  std::size_t item_start_ = 0;
  // For each open list, after one for an item that is in none. Nothing for bullets.
  std::vector<std::optional<long>> next_numbers_{std::optional<long>()};
  int verbatim_depth_ = 0;
  int code_depth_ = 0;
  bool has_cell_ = false;
};

}  // namespace

Passages passages_of(const doc::Pieces& pieces) { return PassageWriter().write(pieces); }

}  // namespace upsolve::catalogue
