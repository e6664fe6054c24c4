// Right answers behind wrong labels: "Case 1: 7" or "Case #0: 7" for "Case #1: 7".
#include <algorithm>

#include "diagnose/detectors/detectors.hpp"
#include "text/characters.hpp"

namespace upsolve::diagnose {
namespace {

// For each line that is not blank. Its answer is its last number, or else its last word.
struct LabelledLines {
  std::vector<std::string> labels;
  std::vector<std::string> answers;
};

LabelledLines labelled_lines_of(std::string_view output) {
  LabelledLines lines;
  for (std::string_view line : text::lines_of(output)) {
    line = text::trimmed(line);
    if (line.empty()) continue;
    std::size_t start = line.find_last_not_of("-0123456789") + 1;
    if (start == line.size()) start -= last_word(line).size();
    lines.labels.emplace_back(line.substr(0, start));
    lines.answers.emplace_back(line.substr(start));
  }
  return lines;
}

// The "3 " of "3 7" is part of the answer.
bool is_label(const std::string& label) { return text::contains_any(label, {"#", ":"}); }

}  // namespace

bool detect_wrong_label(const Inquiry& inquiry, Diagnosis& diagnosis) {
  const LabelledLines right = labelled_lines_of(inquiry.expected);
  const LabelledLines own = labelled_lines_of(inquiry.got);
  if (right.answers != own.answers || right.labels == own.labels) return false;
  const auto line = static_cast<std::size_t>(std::ranges::mismatch(right.labels, own.labels).in1 -
                                             right.labels.begin());
  const std::string& label = right.labels[line];
  if (!is_label(label)) return false;

  // A mere label is the same whatever the input.
  Probes& probes = *inquiry.probes;
  const auto is_alike = [&](const std::string& one_case) {
    const Cases cases(probes.smallest.cases.size(), one_case);
    if (!inquiry.subject.model.allows(cases)) return false;
    const LabelledLines expected = labelled_lines_of(inquiry.subject.expected(cases));
    const LabelledLines got = labelled_lines_of(probes.prober.run(cases).outcome.output);
    return expected.answers == got.answers && line < got.labels.size() &&
           expected.labels[line] == label && got.labels[line] == own.labels[line];
  };
  const Cases& others = probes.with_different_answers();
  if (others.empty() || !std::ranges::all_of(others, is_alike)) return false;
  if (line == 0 && own.labels[line] == text::replaced(label, "1", "0")) {
    return diagnosis.name(
        "case-from-zero",
        text::say("The answers are right, but the cases are numbered from 0. The first is case 1.",
                  "답은 맞지만 케이스 번호가 0부터 시작합니다. 첫 케이스는 1번입니다."));
  }
  return diagnosis.name(
      "wrong-label",
      text::say("The answers are right, but the label before them is not: line {} must start with "
                "{}.",
                "답은 맞지만 그 앞에 붙는 표시가 다릅니다. {}번째 줄의 시작: {}.", line + 1,
                text::quoted(label)));
}

}  // namespace upsolve::diagnose
