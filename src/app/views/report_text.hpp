// A judging as it is told while it runs: lines for the tests, the cause, and then the verdict.
#pragma once

#include <cstddef>
#include <map>
#include <string>

#include "app/judge.hpp"
#include "doc/doc.hpp"

namespace upsolve::app {

class TestLines {
 public:
  explicit TestLines(const problem::Problem& problem);

  // In a long group, tests that pass one after another share a line, which waits for the last.
  [[nodiscard]] doc::Blocks after(const judge::TestResult& test);
  // Once the tests are over: any line that still waits, and what went wrong.
  [[nodiscard]] doc::Blocks ending(const judge::Report& report);

 private:
  // A doubt has no verdict.
  [[nodiscard]] doc::Line line(std::optional<judge::Verdict> verdict, std::string_view name,
                               const sandbox::Record& record) const;
  doc::Blocks waiting_line();

  std::size_t name_width_ = 8;
  std::map<std::string, const problem::Group*> groups_;
  // The tests that have passed but have no line yet: how many, the last, and the most they took.
  int waiting_ = 0;
  std::string last_waiting_;
  sandbox::Record most_;
};

// The first blocks of the conclusion, as far as they are known.
doc::Blocks opening_of(const JudgeResult& result);
// The failure and its cause, the scores, and last the verdict.
doc::Blocks conclusion_of(const JudgeResult& result, const problem::Problem& problem,
                          const doc::View& view);

}  // namespace upsolve::app
