// A judging as it is told while it runs: a line for each test, the verdict, and then the cause.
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

  // Tests of one family that pass share a line, which waits for the last of them.
  [[nodiscard]] doc::Blocks after(const judge::TestResult& test);

 private:
  [[nodiscard]] doc::Line line(judge::Verdict verdict, std::string_view name,
                               const sandbox::Record& record) const;

  std::size_t name_width_ = 0;
  std::map<std::string, std::string> families_;
  std::map<std::string, int> family_sizes_;
  // The tests that have passed but have no line yet, and the most that they took.
  int waiting_ = 0;
  sandbox::Record most_;
};

// What went wrong, the scores and the verdict.
doc::Blocks conclusion_of(const judge::Report& report);

doc::Blocks cause_of(const JudgeResult& result, const problem::Problem& problem,
                     const doc::View& view);

}  // namespace upsolve::app
