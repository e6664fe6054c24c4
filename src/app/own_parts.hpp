// The reference, checker, validator, generator, statement and limits that a user has set for a
// problem with `problem set`.
#pragma once

#include "app/given_programs.hpp"
#include "history/parts.hpp"
#include "judge/judging.hpp"

namespace upsolve::app {

struct PartsRequest {
  enum class Action { set, unset };

  Action action;
  std::string problem;
  // For `set`. The problem's other parts stay.
  history::Parts parts{};
  std::vector<std::string> dropped{};
};

struct OwnParts {
  PartsRequest::Action action;
  std::string problem_name;
  // All that it now has, or all that it had before `unset`.
  history::Parts parts{};
  std::vector<Message> warnings{};
};

// Throws UsageError and InputError.
OwnParts manage_parts(const PartsRequest& request);

// For a problem as the catalogue gave it, which this first recognises. If the history cannot be
// read, its own tests become one with a fault, so that no judging of it counts as whole.
history::Parts recall_parts(problem::Problem& problem);
// The warning for that case.
std::optional<Message> on_unread_parts(const problem::Problem& problem);
// Those that `given` has too are left out. Throws UsageError for a file that has gone.
void put_parts_into(problem::Problem& problem, history::Parts parts,
                    const GivenPrograms& given = {});

// Where it has no limits of its own, those that are set for the problem: the named one, or else the
// one that its source is for, if that can be told.
judge::Submission with_own_limits(judge::Submission submission,
                                  const std::optional<std::string>& problem = {});

// Stands for the own tests that could not be read.
problem::Test unread_tests(const problem::Problem& problem, const Message& fault);

}  // namespace upsolve::app
