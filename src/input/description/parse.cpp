#include "input/description/parse.hpp"

#include "input/description/analysis.hpp"
#include "text/strings.hpp"

namespace upsolve::description {

Description parsed(std::string_view text) {
  const Lines lines = lines_of(text);
  Declarations declared;
  for (const std::string_view line : text::lines_of(text)) {
    declared.description.lines.emplace_back(line);
  }
  for (const Line& line : lines.layout) declared.note_names(line.tokens);
  for (const Constraint& constraint : lines.constraints) declared.note_names(constraint.tokens);
  add_layout(lines.layout, declared);
  for (const Constraint& constraint : lines.constraints) add_constraint(constraint, declared);
  return analysed(std::move(declared));
}

}  // namespace upsolve::description
