#include "input/inference/cases.hpp"

#include <algorithm>
#include <utility>

#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::inference {
namespace {

// As `1 2 3` does for `3`, `2 3 1`, each on a line: a sorted list has a line for each too.
bool only_rearranges(const Rows& input, const Rows& answer) {
  const auto sorted = [](std::span<const Row> rows) {
    std::vector<std::string_view> lines;
    for (const Row& row : rows) lines.push_back(text::trimmed(row.text));
    std::ranges::sort(lines);
    return lines;
  };
  return answer.size() > 1 && input.size() == answer.size() + 1 &&
         sorted(std::span(input).subspan(1)) == sorted(answer);
}

}  // namespace

bool has_labelled_cases(const Example& example) {
  const std::optional<Number> cases =
      integer_in(text::trimmed(text::before(text::trimmed(example.input), "\n")));
  const std::string_view label = text::before(text::trimmed(example.answer), "1");
  const bool is_label =
      label.size() < 16 && (label.ends_with('#') || text::lower_case(label).starts_with("case"));
  const auto has_label = [&](Number number) {
    return text::contains(example.answer, text::format("{}{}", label, number));
  };
  // The first of ten cases that nothing counts may start with a small number too.
  return cases && is_label && has_label(*cases) && !has_label(*cases + 1);
}

bool has_turn_for_each_label(const Candidate& candidate, const Example& first) {
  const Layout& layout = *candidate.layout;
  if (!first.answer.starts_with("#1") || layout.scopes.size() < 2 ||
      layout.skeleton.front().kind != Step::Kind::open) {
    return false;
  }
  const std::vector<Run> runs = candidate.table.runs(1);
  const auto labels = std::ranges::count_if(
      text::lines_of(first.answer), [](std::string_view line) { return line.starts_with('#'); });
  return !runs.empty() && std::cmp_equal(runs.front().size, labels);
}

Cases cases_in(const Candidate& candidate, std::span<const Example> examples,
               const ParsedStatement& statement, bool is_labelled) {
  const Layout& layout = *candidate.layout;
  if (!layout.may_have_cases() || candidate.table.column(0).least < 1) return Cases::none;
  if (is_labelled) return Cases::sure;
  bool has_answers = false;
  bool is_line_for_each = true;
  for (std::size_t at = 0; at < candidate.table.turns(0); ++at) {
    const Number cases = candidate.table.column(0).numbers[at];
    const Rows answer = rows_of(examples[at].answer, Blanks::dropped);
    if (answer.empty()) continue;
    has_answers = true;
    is_line_for_each &=
        std::ssize(answer) % cases == 0 && !only_rearranges((*candidate.inputs)[at], answer);
  }
  if (statement.has(Cue::cases) || text::lower_case(candidate.naming.names[0]) == "t") {
    return Cases::sure;
  }
  const bool has_blocks = !layout.is_one_line(1);
  // A statement may call its cases games or rounds.
  if (!statement.is_empty() && !(has_blocks && has_answers)) return Cases::none;
  if (!has_answers) return has_blocks ? Cases::likely : Cases::doubted;
  // Kinds of line are commands, each of which works on what the others left.
  const bool has_commands = !has_blocks && layout.lines.size() > 2;
  return is_line_for_each && !has_commands && candidate.table.column(0).most > 1 ? Cases::likely
                                                                                 : Cases::none;
}

}  // namespace upsolve::inference
