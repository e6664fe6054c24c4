// What a problem's own programs can tell a reader who has no statement.
#pragma once

#include "problem/problem.hpp"

namespace upsolve::app {

// Gives the examples that have no output the reference's. Without a statement, it also adds the
// input's values with their limits, and small examples. What fails adds a warning. Throws
// Cancelled.
void fill_in(problem::Statement& statement, const problem::Problem& problem,
             const sandbox::Host& host, std::vector<Message>& warnings);

}  // namespace upsolve::app
