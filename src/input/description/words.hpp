// The values that are listed: the letters of an alphabet, or the words of a set.
#pragma once

#include <string>
#include <vector>

#include "input/description/tokens.hpp"

namespace upsolve::description {

// These throw InputError.
//
// a-z, ".#" or `digits`, in the order written.
std::vector<std::string> take_alphabet(Cursor& cursor);
// {push, pop} or {-1, 1}.
void take_set(Cursor& cursor, Variable& variable);
// A quoted text or a number, which stands for itself in the input.
std::string take_literal(Cursor& cursor);

}  // namespace upsolve::description
