#include "diagnose/answer_sheet.hpp"

#include <vector>

#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::diagnose {
namespace {

using Lines = std::vector<std::string_view>;

// "Case #" of "Case #1: 7"; empty unless the first number of the line is a 1 that follows words.
std::string_view label_of(std::string_view first_line) {
  const std::size_t digit = first_line.find_first_of("0123456789");
  if (digit == std::string_view::npos || text::leading_number(first_line.substr(digit)) != 1) {
    return {};
  }
  const std::string_view label = first_line.substr(0, digit);
  return label.find_first_not_of(" -.") != std::string_view::npos ? label : std::string_view();
}

std::vector<std::string> cut_at_labels(const Lines& lines, const std::string& label) {
  std::vector<std::string> answers;
  for (std::string_view line : lines) {
    const std::string next = label + std::to_string(answers.size() + 1);
    if (line.starts_with(next) &&
        (line.size() == next.size() || !text::is_digit(line[next.size()]))) {
      answers.emplace_back();
      line.remove_prefix(next.size());
    }
    if (answers.empty()) break;
    answers.back().append(line).push_back('\n');
  }
  return answers;
}

}  // namespace

std::optional<AnswerSheet> AnswerSheet::cut(std::string_view answer, problem::CaseSpan cases) {
  Lines lines = text::lines_of(answer);
  while (!lines.empty() && text::trimmed(lines.back()).empty()) lines.pop_back();
  if (lines.empty() || cases.empty()) return std::nullopt;
  AnswerSheet sheet;
  sheet.label_ = label_of(lines.front());
  std::vector<std::string> answers;
  if (!sheet.label_.empty()) answers = cut_at_labels(lines, sheet.label_);
  if (answers.size() != cases.size()) {
    if (lines.size() % cases.size() != 0) return std::nullopt;
    sheet.label_.clear();
    sheet.lines_for_each_ = lines.size() / cases.size();
    answers.assign(cases.size(), "");
    for (std::size_t i = 0; i < lines.size(); ++i) {
      answers[i / sheet.lines_for_each_].append(lines[i]).push_back('\n');
    }
  }
  for (std::size_t i = 0; i < cases.size(); ++i) sheet.answers_.emplace(cases[i], answers[i]);
  return sheet;
}

std::optional<std::string> AnswerSheet::answer_to(problem::CaseSpan cases) const {
  std::string whole;
  for (int number = 1; const std::string& one_case : cases) {
    const auto answer = answers_.find(one_case);
    if (answer == answers_.end()) return std::nullopt;
    if (!label_.empty()) whole += label_ + std::to_string(number++);
    whole += answer->second;
  }
  return whole;
}

}  // namespace upsolve::diagnose
