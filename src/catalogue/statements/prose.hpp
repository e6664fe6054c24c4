// HTML, Markdown, LaTeX and pasted text as prose for a page. A picture has its name as it is
// written.
#pragma once

#include <string_view>

#include "doc/prose.hpp"

namespace upsolve::catalogue {

doc::Pieces prose_of_html(std::string_view html);
// A task of Library Checker's has formulas even in code.
doc::Pieces prose_of_markdown(std::string_view markdown, bool is_task);
doc::Pieces prose_of_tex(std::string_view tex);
doc::Pieces prose_of_text(std::string_view words);

// Whether a single dollar sign may open a formula.
enum class Dollar { is_plain, is_doubtful, opens_formula };

// Moves the formula that `rest` starts with to the prose, if it starts with one.
bool take_formula(std::string_view& rest, Dollar dollar, doc::Prose& prose);
void add_with_formulas(std::string_view words, Dollar dollar, doc::Prose& prose);

}  // namespace upsolve::catalogue
