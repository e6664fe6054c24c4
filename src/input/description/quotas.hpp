// How often a value occurs in a string, an array or a grid.
#pragma once

#include <span>

#include "input/description/declarations.hpp"

namespace upsolve::description {

struct WrittenQuota {
  Count count;
  Token value;
};

// Whether the line is like `2 to 10 cells of A are 2`.
bool is_quota_line(std::span<const Token> tokens);

// These throw InputError.
//
// `1`, `0..3`, `exactly one` or `at least 2`.
Count take_times(Cursor& cursor);
// A letter, a word or a number, with or without quotes.
Token take_counted_value(Cursor& cursor);
void add_quota(const WrittenQuota& quota, int variable, Declarations& declared);

}  // namespace upsolve::description
