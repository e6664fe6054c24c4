// The order of the tests and how their results add up, as a tree whose leaves are tests.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace upsolve::problem {

// NOLINTNEXTLINE(misc-no-recursion): a tree copies its subtrees.
struct Grading {
  enum class Rule { test, all_or_nothing, sum, average, minimum, maximum };
  enum class Passes { if_all_do, if_any_does, always };

  // A test's or a group's.
  std::string name{};
  Rule rule = Rule::sum;
  // What a test or an all-or-nothing group earns.
  double points = 0;
  double points_if_rejected = 0;
  // A score outside this is the package's fault. A test takes a checker's score only with a `most`.
  std::optional<double> least{};
  std::optional<double> most{};
  std::vector<Grading> parts{};
  Passes passes = Passes::if_all_do;
  bool stops_at_failure = true;
  // Otherwise the first failure gives the verdict.
  bool reports_worst_failure = false;
  // It is run and reported, and does not count.
  bool is_ignored = false;
  // Earlier groups, without all of whose tests this one is skipped.
  std::vector<std::string> prerequisites{};

  // Its parts' scores, put together by its rule.
  [[nodiscard]] double combined(std::span<const double> scores) const;
  // Infinity if there is no bound.
  [[nodiscard]] double best_score() const;
};

}  // namespace upsolve::problem
