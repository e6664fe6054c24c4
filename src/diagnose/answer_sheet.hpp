// A test's answer file cut into its cases, from which the answer to any of them is put together.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "problem/input_model.hpp"

namespace upsolve::diagnose {

class AnswerSheet {
 public:
  // Cuts at labels such as "Case #3:" or "#3", or else into equal numbers of lines. Nothing if
  // neither fits.
  static std::optional<AnswerSheet> cut(std::string_view answer, problem::CaseSpan cases);

  // 0 if it was cut at labels.
  [[nodiscard]] std::size_t lines_for_each() const { return lines_for_each_; }
  // Numbered from 1. Nothing if one of them is not a case of the test.
  [[nodiscard]] std::optional<std::string> answer_to(problem::CaseSpan cases) const;

 private:
  // What precedes a case's number.
  std::string label_;
  std::size_t lines_for_each_ = 0;
  // For each case, what follows its number.
  std::unordered_map<std::string, std::string> answers_;
};

// All that a stored test tells of the answers to its cases.
struct TestAnswers {
  std::string whole;
  // Otherwise the answer file is a placeholder, which serves for any cases.
  bool is_right;
  std::optional<AnswerSheet> sheet;

  // For the checker.
  [[nodiscard]] std::string answer_to(problem::CaseSpan cases) const {
    return sheet ? sheet->answer_to(cases).value_or("") : whole;
  }
  // One right output; empty if none is known.
  [[nodiscard]] std::string expected(problem::CaseSpan cases) const {
    return sheet && is_right ? answer_to(cases) : "";
  }
};

}  // namespace upsolve::diagnose
