// A judge's report for a person.
#pragma once

#include <string>

#include "judge/judge.hpp"

namespace upsolve::cli {

class ReportText {
 public:
  ReportText(const problem::Task& task, Language language);

  [[nodiscard]] std::string test_line(const judge::TestResult& test) const;
  // What went wrong, the scores and the verdict.
  [[nodiscard]] std::string conclusion(const judge::Report& report) const;

 private:
  [[nodiscard]] std::string failure(const judge::Failure& failure) const;
  [[nodiscard]] std::string scores(const judge::Report& report) const;

  const problem::Task& task_;
  Language language_;
  std::size_t name_width_ = 0;
};

}  // namespace upsolve::cli
