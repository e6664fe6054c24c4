// A statement with its formulas and pictures. Whatever it was read from, it can hold only these few
// kinds of thing, and so nothing that acts.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace upsolve::doc {

class Prose {
 public:
  enum class Element {
    paragraph,
    title,
    heading,
    subheading,
    bullets,
    numbers,
    item,
    table,
    row,
    cell,
    title_cell,
    quote,
    verbatim,
    code,
    strong,
    emphasis,
    subscript,
    superscript,
  };
  // A formula is TeX, a picture is a file's path or a data: URL, and a sample can be copied.
  enum class Kind { text, formula, formula_apart, picture, sample, line_break, start, end };

  struct Piece {
    Kind kind;
    std::string text{};
    Element element = Element::paragraph;
  };

  void add(Kind kind, std::string_view text = {});
  // The text of a numbered list is its first number.
  void start(Element element, std::string_view text = {});
  // With all that was started within it. Nothing happens if it is not open.
  void end(Element element);
  // The next paragraph, item or cell.
  void restart(Element element);

  [[nodiscard]] bool is_in(Element element) const {
    return !open_.empty() && open_.back() == element;
  }

  // However much has been started within it.
  [[nodiscard]] bool is_within(Element element) const;

  // Each start has its end.
  [[nodiscard]] std::vector<Piece> pieces() &&;

 private:
  void end_innermost();

  std::vector<Piece> pieces_;
  std::vector<Element> open_;
};

using Pieces = std::vector<Prose::Piece>;

}  // namespace upsolve::doc
