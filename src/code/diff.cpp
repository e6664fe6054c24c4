#include "code/diff.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "algo/grid.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::code {
namespace {

using Lines = std::span<const std::string_view>;

// Each line of either, after a space, a - or a +.
std::vector<std::string> aligned(Lines before, Lines after) {
  const auto rows = static_cast<int>(before.size());
  const auto columns = static_cast<int>(after.size());
  // The most lines that the two can have in common from there on.
  algo::Grid<int> common(rows + 1, columns + 1);
  for (int i = rows; i-- > 0;) {
    for (int j = columns; j-- > 0;) {
      common(i, j) = before[i] == after[j] ? common(i + 1, j + 1) + 1
                                           : std::max(common(i + 1, j), common(i, j + 1));
    }
  }
  std::vector<std::string> lines;
  for (int i = 0, j = 0; i < rows || j < columns;) {
    if (i < rows && j < columns && before[i] == after[j]) {
      lines.push_back(text::format(" {}", before[i++]));
      ++j;
    } else if (j == columns || (i < rows && common(i + 1, j) >= common(i, j + 1))) {
      lines.push_back(text::format("-{}", before[i++]));
    } else {
      lines.push_back(text::format("+{}", after[j++]));
    }
  }
  return lines;
}

// How many of them are in the text whose own lines start with `mark`.
std::ptrdiff_t count_in(std::span<const std::string> lines, char mark) {
  return std::ranges::count_if(
      lines, [&](const std::string& line) { return line[0] == ' ' || line[0] == mark; });
}

}  // namespace

std::string unified_diff(const std::string& name, std::string_view before, std::string_view after) {
  std::vector<std::string_view> old_lines = text::lines_of(before);
  std::vector<std::string_view> new_lines = text::lines_of(after);
  const std::size_t same = std::ranges::mismatch(old_lines, new_lines).in1 - old_lines.begin();
  const std::size_t skipped = same - std::min<std::size_t>(same, 1);
  while (std::min(old_lines.size(), new_lines.size()) > same + 1 &&
         old_lines.back() == new_lines.back() && old_lines.end()[-2] == new_lines.end()[-2]) {
    old_lines.pop_back();
    new_lines.pop_back();
  }
  const std::vector<std::string> lines =
      aligned(Lines(old_lines).subspan(skipped), Lines(new_lines).subspan(skipped));
  const auto is_changed = [&](std::size_t at) { return at < lines.size() && lines[at][0] != ' '; };
  const auto is_shown = [&](std::size_t at) {
    return is_changed(at - 1) || is_changed(at) || is_changed(at + 1);
  };
  std::string diff = text::format("--- {0}\n+++ {0}\n", name);
  for (std::size_t first = 0, end = 0; first < lines.size(); first = std::max(end, first + 1)) {
    for (end = first; end < lines.size() && is_shown(end);) ++end;
    if (end == first) continue;
    const auto above = std::span(lines).first(first);
    const auto hunk = std::span(lines).subspan(first, end - first);
    diff += text::format("@@ -{},{} +{},{} @@\n{}\n", skipped + count_in(above, '-') + 1,
                         count_in(hunk, '-'), skipped + count_in(above, '+') + 1,
                         count_in(hunk, '+'), text::joined(hunk, "\n"));
  }
  return diff;
}

}  // namespace upsolve::code
