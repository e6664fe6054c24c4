// Reading a problem: its statement, a hint or its editorial.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/reference_state.hpp"
#include "history/parts.hpp"
#include "problem/problem.hpp"

namespace upsolve::app {

struct ShowRequest {
  // A name or a folder.
  std::string problem;
  // From 1. With a hint, the editorial or the solution there is no statement.
  std::optional<int> hint{};
  bool editorial = false;
  Language language = Language::english;
  bool solution = false;
};

struct ShowResult {
  problem::Problem problem;
  // What was asked for, in the request's language.
  problem::Statement statement{};
  // Whether the groups of tests are to tell the limits.
  bool shows_tests = false;
  // Commands to go on with, for a reader who is stuck.
  std::vector<std::string> next_steps{};
  std::vector<Message> warnings{};
  ReferenceState reference{};
  // What the user has set. The problem has them already.
  history::Parts parts{};
};

// With a `host`, the problem's programs fill in what the statement lacks. Throws UsageError,
// InputError and Cancelled.
ShowResult show_problem(const ShowRequest& request, const sandbox::Host* host = nullptr);

}  // namespace upsolve::app
