// One reader for each kind of statement. A page shows its prose, and the passages that a terminal
// and inference take are made of that. A picture has its name as it is written.
#pragma once

#include <string>
#include <string_view>

#include "problem/statement.hpp"

namespace upsolve::catalogue {

using problem::Passage;
using problem::Passages;

doc::Pieces prose_of_html(std::string_view html);
// A task of Library Checker's has formulas even in code.
doc::Pieces prose_of_markdown(std::string_view markdown, bool is_task);
doc::Pieces prose_of_tex(std::string_view tex);
doc::Pieces prose_of_text(std::string_view words);
// A table that was pasted has tabs between its cells.
std::string with_bars_for_tabs(std::string_view words);

// "Round A <h1>Title</h1>" at a page's start is a banner that ours repeats.
doc::Pieces without_banner(doc::Pieces pieces);

Passages passages_of(const doc::Pieces& pieces);

// From \problemname; empty if there is none.
std::string title_of_tex(std::string_view tex);

// Whether a single dollar sign may open a formula.
enum class Dollar { is_plain, is_doubtful, opens_formula };

// `rest` follows a dollar sign. Not so for "$5 and $6", "$5-$6" or "5$ or 6$".
bool opens_formula(char before, std::string_view rest);
// Moves the formula that `rest` starts with to the prose, if it starts with one.
bool take_formula(std::string_view& rest, Dollar dollar, doc::Prose& prose);
void add_with_formulas(std::string_view words, Dollar dollar, doc::Prose& prose);

}  // namespace upsolve::catalogue
