// HTML, LaTeX and Markdown as passages of plain text.
#pragma once

#include <string>
#include <string_view>

#include "problem/statement.hpp"

namespace upsolve::catalogue {

using problem::Passage;
using problem::Passages;

Passages passages_of_html(std::string_view html);
Passages passages_of_tex(std::string_view tex);
Passages passages_of_markdown(std::string_view markdown);

// From \problemname; empty if there is none.
std::string title_of_tex(std::string_view tex);

// What is in the braces that `rest` starts with, if it does.
std::string_view take_argument(std::string_view& rest);

inline constexpr std::size_t kLongestFormula = 4096;

// `rest` follows a dollar sign. Not so for "$5 and $6", "$5-$6" or "5$ or 6$".
bool opens_formula(char before, std::string_view rest);

// The parts of a LaTeX document. Polygon's style has a command for each heading; others give
// nothing.
std::string_view without_comment(std::string_view line);
std::string_view heading_of(std::string_view line);
// The title and the samples.
bool is_shown_apart(std::string_view line);

// "1 ≤ N ≤ 10^5" for "$1 \le \mathbf{N} \le 10^{5}$".
std::string plain_tex(std::string_view tex);
// The same, for only what is between two `mark`s.
std::string with_plain_math(std::string_view words, std::string_view mark);

}  // namespace upsolve::catalogue
