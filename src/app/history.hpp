// Looking back on attempts, and forgetting them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "history/tallies.hpp"
#include "problem/problem.hpp"

namespace upsolve::app {

// The problem that a word names, though its folder may be gone. Throws UsageError and InputError.
history::Scope scope_of(const std::optional<std::string>& word,
                        const std::optional<history::Database>& database);

struct HistoryRequest {
  enum class By { attempt, day, problem, mistake };

  std::optional<std::string> problem{};
  By by = By::attempt;
  bool is_unsolved_only = false;
  // The most entries of each list.
  std::int64_t most = 0;
};

// The latest come first in each list.
struct HistoryReport {
  HistoryRequest request;
  std::vector<history::Attempt> attempts{};
  std::vector<history::DayTally> days{};
  std::vector<history::ProblemTally> problems{};
  std::vector<history::ProblemTally> unsolved{};
  std::vector<history::MistakeTally> mistakes{};
  // Of all, and not only those that are listed.
  history::Totals totals{};
};

struct OldSource {
  history::Attempt attempt;
  std::string text;
  // See page_report. It may be empty.
  Message report{};
};

struct Forgotten {
  std::int64_t attempts;
};

// These throw UsageError and InputError. `which` is an attempt's number; or else "last" for a
// source, and "all" to forget.
HistoryReport look_back(const HistoryRequest& request);
OldSource old_source(const std::optional<std::string>& problem, const std::string& which);
Forgotten forget_attempts(const std::optional<std::string>& problem, const std::string& which);

// Up to two of the user's programs that solved it, whose text is not `other_than`. A history that
// cannot be read has none.
std::vector<history::Solution> earlier_solutions(const problem::Problem& problem,
                                                 std::string_view other_than);

}  // namespace upsolve::app
