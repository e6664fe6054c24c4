// Arithmetic on the values of an input.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "input/tree/range.hpp"

namespace upsolve::description {

using tree::Number;
// It holds every Number exactly, with 64 bits on x86-64 and 113 on arm64, and what goes past them
// does not overflow.
using Real = long double;

inline constexpr Real kLargestNumber = std::numeric_limits<Number>::max();
static_assert(std::numeric_limits<Real>::digits >= 64);

inline constexpr Real kInfinity = std::numeric_limits<Real>::infinity();
inline constexpr int kNone = -1;

// Both ends are included.
struct Interval {
  Real low = -kInfinity;
  Real high = kInfinity;

  [[nodiscard]] bool is_empty() const { return !(low <= high); }
};

enum class Operation {
  constant,
  variable,
  // The value that an array has at a place, from 1.
  element,
  negate,
  absolute,
  root,
  add,
  subtract,
  multiply,
  divide,
  remainder,
  power,
  least,
  greatest,
  common_divisor,
  // The value that a grid has in a row and a column.
  cell,
};

struct Step {
  Operation operation;
  Real constant = 0;
  int variable = kNone;
  // With which a constant is written.
  int decimals = 0;
  bool is_in_subscript = false;

  bool operator==(const Step& other) const = default;
};

// What the variables stand for at one point of an input.
struct Values {
  explicit Values(std::size_t variables) : latest(variables), rows(variables) {}

  std::vector<Real> latest;
  // Of the arrays that have subscripts somewhere. One that is not a grid has one row.
  std::vector<std::vector<std::vector<Real>>> rows;
};

// In postfix order.
struct Expression {
  static constexpr std::size_t kMostSteps = 120;

  static Expression of_constant(Real value) { return {{{Operation::constant, value}}}; }
  static Expression of_variable(int variable) { return {{{Operation::variable, 0, variable}}}; }
  // With one place or two.
  static Expression of_cell(int variable, const std::vector<Expression>& places);
  [[nodiscard]] Expression then(Operation operation, const Expression& right = {}) const;

  // NaN where there is none, as for a division by zero or a cell that has no value yet.
  [[nodiscard]] Real value(const Values& values) const;
  // An interval that holds every value it can have.
  [[nodiscard]] Interval reach(std::span<const Interval> variables) const;

  // Other than in subscripts.
  [[nodiscard]] std::vector<int> variables() const;
  [[nodiscard]] bool mentions(int variable) const;
  // The one that comes last in the input, or kNone.
  [[nodiscard]] int last_variable() const;
  // kNone unless it is a variable and nothing else.
  [[nodiscard]] int lone_variable() const;

  bool operator==(const Expression& other) const = default;

  std::vector<Step> steps;
};

enum class Comparison { less, at_most, equal, unequal, at_least, greater };

// For when the two sides change places.
Comparison flipped(Comparison comparison);
bool holds(Real left, Comparison comparison, Real right);
// Whether it holds for some values from the two.
bool may_hold(const Interval& left, Comparison comparison, const Interval& right);
// Leaves those whole numbers of `range` that may compare so with a value from `other`.
void narrow(Interval& range, Comparison comparison, const Interval& other);

}  // namespace upsolve::description
