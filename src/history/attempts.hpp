// Each judging, with its source, verdict and cause.
#pragma once

#include "history/problems.hpp"

namespace upsolve::history {

struct Attempt {
  KnownProblem problem;
  // What names the problem from any folder.
  std::string argument;
  // The source's real path.
  std::string file;
  std::string language;
  // "WA".
  std::string verdict;
  // It passed all that there is, and not only samples or some of the points.
  bool solves = false;
  double score = 0;
  double max_score = 0;
  // An id, or empty.
  std::string mistake{};
  Message cause{};

  // These are given when it is recorded.
  std::int64_t number = 0;
  // "2021-03-21T04:00:00Z".
  std::string time{};
  // "2021-03-21" and "13:00".
  std::string day{};
  std::string clock{};
};

// A problem's id. Without one, all problems are meant.
using Scope = std::optional<std::string>;

// As a condition on the table of attempts, for a query whose first value is `value_of(scope)`.
const char* within(const Scope& scope);
Value value_of(const Scope& scope);

// Returns its number.
std::int64_t record(const Database& database, const Attempt& attempt, std::string_view source);
void record_cause(const Database& database, std::int64_t number, std::string_view mistake,
                  const Message& cause);
void record_report(const Database& database, std::int64_t number, const Message& report);

// The newest first.
std::vector<Attempt> latest_attempts(const Database& database, const Scope& scope,
                                     std::int64_t most);
std::optional<Attempt> attempt_numbered(const Database& database, std::int64_t number);
std::optional<Attempt> last_attempt_with(const Database& database, std::string_view file);
std::string source_of(const Database& database, const Attempt& attempt);
Message report_of(const Database& database, const Attempt& attempt);

struct Solution {
  // An id.
  std::string language;
  std::string text;
};

// The sources that solved a problem and have not failed it since, the latest first.
std::vector<Solution> solutions_of(const Database& database, std::string_view id,
                                   std::string_view other_than, std::int64_t most);

// With their sources. Without a number, all of them. Returns how many there were.
std::int64_t forget(const Database& database, const Scope& scope,
                    std::optional<std::int64_t> number);

}  // namespace upsolve::history
