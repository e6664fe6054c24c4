// What the statement of a function's problem says: its examples, and how results are compared.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "problem/limits.hpp"
#include "problem/statement.hpp"

namespace upsolve::arguments {

struct StatedCalls {
  problem::Call call{};
  // As tests have them.
  std::vector<problem::Example> examples{};
  // They are in a table, as on Programmers.
  bool is_tabled = false;
  bool allows_any_order = false;
  // The sentence that allows other results than the examples'.
  std::optional<std::string> many_answers{};
  // What the site does that upsolve cannot.
  std::optional<Message> unsupported{};
};

// Nothing for a statement that shows no calls.
std::optional<StatedCalls> calls_in(const problem::Passages& statement);

// Its lines, without what cannot be seen.
std::string text_of(const problem::Passages& statement);

}  // namespace upsolve::arguments
