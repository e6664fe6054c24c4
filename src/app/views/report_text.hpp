// A judge's report for a person.
#pragma once

#include <map>
#include <string>

#include "judge/judge.hpp"

namespace upsolve::cli {

// Without needless decimals.
std::string score_text(double score);
// "9/24".
std::string out_of(double score, double most);
// The verdict and the score, in a line.
Message summary_of(const judge::Report& report);
Message dialogue_title();

class ReportText {
 public:
  ReportText(const problem::Task& task, Language language);

  // Numbered tests of one family that pass share a line, which waits for the last of them.
  [[nodiscard]] std::string test_line(const judge::TestResult& test);
  // What went wrong, the scores and the verdict.
  [[nodiscard]] std::string conclusion(const judge::Report& report) const;

 private:
  [[nodiscard]] std::string line(judge::Verdict verdict, std::string_view name,
                                 const sandbox::Record& record) const;
  [[nodiscard]] std::string failure(const judge::Failure& failure) const;
  [[nodiscard]] std::string family_of(const std::string& test) const;
  [[nodiscard]] std::string scores(const judge::Report& report) const;

  const problem::Task& task_;
  Language language_;
  std::size_t name_width_ = 0;
  std::map<std::string, int> family_sizes_;
  // The tests that have passed but have no line yet, and the most that they took.
  int waiting_ = 0;
  sandbox::Record most_;
};

}  // namespace upsolve::cli
