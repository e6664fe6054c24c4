// A package's statement or editorial as plain text, from HTML, LaTeX or Markdown.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "catalogue/package.hpp"

namespace upsolve::catalogue {

struct Passage {
  // `prose` may be wrapped at spaces. A `sample` is a verbatim input or output.
  enum class Kind { title, heading, prose, verbatim, sample };

  Kind kind;
  // Lines, without a break after the last. Not yet safe for a terminal.
  std::string text;

  [[nodiscard]] bool is_heading() const { return kind == Kind::heading; }
};

using Passages = std::vector<Passage>;

struct Document {
  // Empty if the package has none.
  Path file{};
  // Empty for a PDF.
  Passages passages{};
};

// In that language if there is a choice. These throw InputError.
Document statement_of(const Package& package, Language language);
Document editorial_of(const Package& package, Language language);

Passages passages_of_html(std::string_view html);
Passages passages_of_tex(std::string_view tex);
Passages passages_of_markdown(std::string_view markdown);

// "1 ≤ N ≤ 10^5" for "$1 \le \mathbf{N} \le 10^{5}$".
std::string plain_tex(std::string_view tex);
// The same, for only what is between two `mark`s.
std::string with_plain_math(std::string_view words, std::string_view mark);

}  // namespace upsolve::catalogue
