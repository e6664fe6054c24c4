#include "input/description/cells.hpp"

#include <algorithm>

#include "input/description/words.hpp"
#include "text/characters.hpp"

namespace upsolve::description {
namespace {

using text::say;

Expression turn_of(const Repeat& repeat) { return Expression::of_variable(repeat.index); }

Expression turn_from_the_end(const Repeat& repeat) {
  return repeat.count.then(Operation::add, Expression::of_constant(1))
      .then(Operation::subtract, turn_of(repeat));
}

void require_equal(const Position& place, int variable, const Expression& cell,
                   Declarations& declared) {
  declared.add(
      {place, {Expression::of_variable(variable), Comparison::equal, cell}, {existence_of(cell)}});
}

// The rows may also be the turns of a repeat, but not the cases.
std::vector<int> grid_axes(const Position& place, int variable, const Declarations& declared) {
  const Variable& own = declared.description.variables[variable];
  std::vector<int> axes = axes_of(own, 2);
  if (own.sides > 0 && !axes.empty() && !declared.description.repeats[axes[0]].is_called_cases) {
    return axes;
  }
  fail_at(place, say("this is for a grid; a string or an array can be a `palindrome`",
                     "격자에만 쓸 수 있습니다. 문자열이나 배열에는 `palindrome`을 쓰세요"));
}

}  // namespace

std::vector<int> axes_of(const Variable& variable, std::size_t subscripts) {
  const std::size_t depth = std::max<std::size_t>(subscripts, variable.sides);
  if (depth > variable.scope.size()) return {};
  const auto axes = std::span(variable.scope).last(depth).first(subscripts);
  if (std::ranges::any_of(axes, [](int block) { return block < 0; })) return {};
  return {axes.begin(), axes.end()};
}

Relation zone_guard(const Description& description, const Variable& grid, Zone zone) {
  Expression depth = Expression::of_constant(kLargestNumber);
  for (const int axis : axes_of(grid, 2)) {
    const Repeat& side = description.repeats[axis];
    depth =
        depth.then(Operation::least, turn_of(side)).then(Operation::least, turn_from_the_end(side));
  }
  return {depth, zone == Zone::border ? Comparison::less : Comparison::at_least,
          Expression::of_constant(2)};
}

void require_symmetry(const Position& place, int variable, Declarations& declared) {
  const std::vector<int> axes = grid_axes(place, variable, declared);
  const Repeat& rows = declared.description.repeats[axes[0]];
  const Repeat& columns = declared.description.repeats[axes[1]];
  if (rows.count != columns.count) {
    declared.relate(place, rows.count, Comparison::equal, columns.count);
  }
  require_equal(place, variable, Expression::of_cell(variable, {turn_of(columns), turn_of(rows)}),
                declared);
}

void require_palindrome(const Position& place, int variable, Declarations& declared) {
  const Variable& own = declared.variable(variable);
  if (own.sides == 0 || own.series != own.scope.back()) {
    fail_at(place, say("this is for a string or an array", "문자열이나 배열에만 쓸 수 있습니다"));
  }
  const Repeat& row = declared.description.repeats[own.series];
  require_equal(place, variable, Expression::of_cell(variable, {turn_from_the_end(row)}), declared);
}

void require_border(const Token& value, int variable, Declarations& declared) {
  grid_axes(value.place, variable, declared);
  const Variable& grid = declared.variable(variable);
  const std::optional<Real> meaning = meaning_in(grid, value.text);
  if (!meaning) {
    fail_at(value.place, say("{} is not among the grid's values", "격자의 값 중에 없습니다: {}",
                             text::quoted(value.text)));
  }
  declared.add(
      {value.place,
       {Expression::of_variable(variable), Comparison::equal, Expression::of_constant(*meaning)},
       {zone_guard(declared.description, grid, Zone::border)}});
}

}  // namespace upsolve::description
