// A package's statement, examples and editorial. All of these throw InputError.
#pragma once

#include <vector>

#include "catalogue/package.hpp"
#include "catalogue/statements/prose.hpp"

namespace upsolve::catalogue {

// By the file's extension. Any other is plain text.
Passages passages_of_file(const Path& file);

// That of a folder of plain tests; empty if there is none.
Path statement_in(const Path& folder);
// What a LaTeX statement calls its problem; empty if there is none.
std::string stated_title(const Path& folder);

// In that language if there is a choice.
problem::Statement statement_of(const Package& package, Language language);
std::vector<problem::Section> editorial_of(const Package& package, Language language);

// All of the English statement, for what its words tell of the tests.
Passages passages_of_statement(const Package& package);

}  // namespace upsolve::catalogue
