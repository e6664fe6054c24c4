// A built-in problem's story and facts, put together for a reader.
#pragma once

#include <vector>

#include "builtin/kit/any_definition.hpp"
#include "problem/statement.hpp"

namespace upsolve::builtin {

// The cases, the memory and the test sets.
problem::Facts limits_of(const Facts& facts);

problem::Statement statement_of(const AnyDefinition& definition, const Story& story,
                                Language language);
std::vector<problem::Section> editorial_of(const AnyDefinition& definition, const Story& story,
                                           Language language);

}  // namespace upsolve::builtin
