#include "judge/stray_lines.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <vector>

#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::judge {
namespace {

// "case #0: 0" for "Case #12:  -345".
std::string shape_of(std::string_view line) {
  std::string shape;
  for (const char byte : text::lower_case(text::joined(text::words_of(line), " "))) {
    const bool is_numeric = text::is_digit(byte) || byte == '-';
    if (!is_numeric || !shape.ends_with('0')) shape += is_numeric ? '0' : byte;
  }
  return shape;
}

// The lines, with a break before a `label` such as "Case #" that follows a print with no line end.
std::vector<std::string_view> pieces_of(std::string_view output, std::string_view label) {
  std::vector<std::string_view> pieces;
  for (const std::string_view line : text::lines_of(output)) {
    const std::size_t at = label.empty() ? 0 : line.rfind(label);
    const bool is_split = at != 0 && at != std::string_view::npos;
    if (is_split) pieces.push_back(line.substr(0, at));
    pieces.push_back(line.substr(is_split ? at : 0));
  }
  return pieces;
}

}  // namespace

std::optional<std::string> first_stray_line(std::string_view output, std::string_view expected,
                                            const std::function<bool(std::string_view)>& is_right) {
  std::set<std::string> shapes;
  for (const std::string_view line : text::lines_of(expected)) shapes.insert(shape_of(line));
  std::vector<std::string_view> kept;
  std::optional<std::string> stray;
  const std::string opening = shape_of(text::before(expected, "\n"));
  std::size_t last_opening = 0;
  const std::string_view label = expected.substr(0, expected.find_first_of("-0123456789\n"));
  for (const std::string_view line : pieces_of(output, label)) {
    const std::string shape = shape_of(line);
    if (shape == opening) last_opening = kept.size();
    if (shapes.contains(shape)) {
      kept.push_back(line);
    } else if (!stray && !shape.empty()) {
      stray = line;
    }
  }
  if (stray && is_right(text::joined(kept, "\n"))) return stray;
  // Stray lines may look like answers, and then can be told only if they come first.
  if (last_opening == 0 || !is_right(text::joined(std::span(kept).subspan(last_opening), "\n"))) {
    return std::nullopt;
  }
  return std::string(kept.front());
}

}  // namespace upsolve::judge
