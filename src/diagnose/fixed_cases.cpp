#include "diagnose/fixed_cases.hpp"

#include <algorithm>
#include <numeric>

#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::diagnose {
namespace {

constexpr std::size_t kMostFixedCasesTried = 3;

// One for each line that starts with # and a number.
std::vector<std::string> labelled_parts(std::string_view output) {
  std::vector<std::string> parts;
  for (const std::string_view line : text::lines_of(output)) {
    if (line.starts_with('#') && text::leading_number(line.substr(1))) parts.emplace_back();
    if (parts.empty()) break;
    parts.back().append(line).push_back('\n');
  }
  return parts;
}

std::string_view without_label(std::string_view part) {
  return text::trimmed(part.substr(text::first_word(part).size()));
}

// Empty unless the parts start alike.
Cases in_equal_parts(std::string_view input, std::size_t count) {
  std::vector<std::string_view> lines = text::lines_of(input);
  std::erase_if(lines, [](std::string_view line) { return text::trimmed(line).empty(); });
  if (lines.empty() || lines.size() % count != 0) return {};
  const std::size_t each = lines.size() / count;
  Cases cases;
  for (std::size_t at = 0; at < lines.size(); at += each) {
    if (each > 1 && text::words_of(lines[at]).size() != text::words_of(lines[0]).size()) return {};
    cases.push_back(text::joined(std::span(lines).subspan(at, each), "\n") + '\n');
  }
  return cases;
}

// The program says the same of it when it comes first. So the cut is right, and nothing that an
// earlier case left behind is to blame.
bool fails_in_front(const Subject& subject, Cases cases, std::size_t at, std::string_view got) {
  std::swap(cases.front(), cases[at]);
  const sandbox::MemoryFile input(text::joined(cases, ""));
  const std::vector<std::string> parts =
      labelled_parts(subject.program.run(input, subject.failure.limits).output);
  return !parts.empty() && without_label(parts.front()) == without_label(got);
}

}  // namespace

std::optional<Example> wrong_fixed_case(const Subject& subject, std::string_view answer) {
  const std::vector<std::string> expected = labelled_parts(answer);
  const std::vector<std::string> got = labelled_parts(subject.failure.trial.outcome.output);
  if (expected.size() < 2 || got.size() != expected.size() || subject.model.has_case_count() ||
      !subject.checker().traits().has_one_answer) {
    return std::nullopt;
  }
  const std::string input = subject.failure.input.text();
  Cases cases = subject.model.turns_of ? subject.model.turns_of(input) : Cases();
  if (cases.size() != expected.size()) cases = in_equal_parts(input, expected.size());
  std::vector<std::size_t> order(cases.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t at) { return std::pair(cases[at].size(), at); });
  std::size_t tried = 0;
  for (const std::size_t at : order) {
    const sandbox::MemoryFile alone(cases[at]);
    const CheckResult result =
        subject.checker().check(subject.program.host(), {alone, expected[at]}, got[at]).result;
    if (!result.rejection) continue;
    if (++tried > kMostFixedCasesTried) break;
    if (!fails_in_front(subject, cases, at, got[at])) continue;
    return Example{.input = cases[at],
                   .expected = expected[at],
                   .got = got[at],
                   .fault = result.rejection->cause,
                   .is_whole_test = true,
                   .case_of_test = static_cast<int>(at) + 1,
                   .place = result.rejection->place};
  }
  return std::nullopt;
}

}  // namespace upsolve::diagnose
