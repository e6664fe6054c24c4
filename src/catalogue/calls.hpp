// Problems whose programs are a function, as on Programmers and LeetCode.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "problem/problem.hpp"

namespace upsolve::catalogue {

// Makes it such a problem if the statement shows calls, and any tests that it has are such calls
// too. The statement's examples become samples. `max_size` is for the inputs that are made.
bool call_as_stated(const problem::Passages& statement, problem::Problem& problem,
                    std::optional<int> max_size = {});

// The same where only a source's signature tells. `inputs` are legal ones besides its tests.
bool call_with(const problem::Call& call, std::vector<std::string> inputs,
               problem::Problem& problem, std::optional<int> max_size = {});

// Whether the file is a statement that shows calls.
bool shows_calls(const sandbox::Path& file);

}  // namespace upsolve::catalogue
