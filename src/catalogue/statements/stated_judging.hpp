// What a statement says of how to judge.
#pragma once

#include <string>

#include "catalogue/package.hpp"
#include "input/inference/statement/judging.hpp"
#include "problem/problem.hpp"

namespace upsolve::catalogue {

using inference::judging_in;
using inference::StatedJudging;

// These two have the line breaks that were pasted, and no TeX. They throw InputError.
problem::Passages pasted_statement(const std::string& file);
problem::Passages pasted_statement(const problem::Problem& problem);

// What the problem's own settings say wins, and so does a checker program. For an option that is to
// win, clear its part of `stated`.
void judge_as_stated(StatedJudging stated, problem::Problem& problem);

// The same by the folder's own statement, if it has one that can be read.
void judge_as_stated(const Package& package, problem::Problem& problem);

// The limits that a Code Jam or Kick Start statement gives in words.
struct StatedLimits {
  std::optional<double> seconds{};
  std::optional<int> memory_mb{};
  // For each test set that has a heading, the time limit under it.
  std::vector<std::optional<double>> sets{};

  // `set` counts from 0. Nothing where the statement says "TBD", or nothing at all.
  [[nodiscard]] std::optional<double> seconds_of(std::size_t set) const;
};

StatedLimits limits_in(const problem::Passages& statement);

}  // namespace upsolve::catalogue
