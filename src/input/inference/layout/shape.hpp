// What one line of a skeleton holds, worked out from all the lines that it reads.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "input/inference/layout/skeleton.hpp"

namespace upsolve::inference {

// So many single values, and then perhaps an array.
struct Form {
  int singles = 0;
  std::optional<Count> array{};
  // The first of the singles, where that tells one kind of query from another.
  std::string key{};
};

struct Shape {
  // One, or several with keys.
  std::vector<Form> forms{};
  double cost = 0;
};

// A line of more is an array, of which no value counts anything.
inline constexpr int kMostSingles = 12;

// Starts with every shape that the first line has, and keeps those that the others have too.
// NOLINTNEXTLINE(misc-no-recursion): a copy has one level of kinds.
class ShapeFinder {
 public:
  // `slots` are those before the step.
  ShapeFinder(int step, std::vector<Slot> slots) : step_(step), slots_(std::move(slots)) {}

  void add(const Context& context);

  // The cheapest first, and never none.
  [[nodiscard]] std::vector<Shape> shapes() const;
  // How many of the line's first words may count what follows.
  [[nodiscard]] int counting_columns() const;

 private:
  void start(const Context& context);
  void add_by_key(const Context& context);
  [[nodiscard]] bool is_even() const { return least_width_ == most_width_; }
  [[nodiscard]] double cost_of(const Form& form) const;
  [[nodiscard]] std::vector<Form> plain_forms() const;
  [[nodiscard]] std::optional<Shape> choice() const;

  int step_;
  std::vector<Slot> slots_;
  // Of the lines that it is shown, if it is for one kind of them.
  std::string key_;

  int lines_ = 0;
  Row first_;
  int least_width_ = 0;
  int most_width_ = 0;
  // The columns that have a number in one line and none in another.
  std::uint32_t mixed_ = 0;
  std::vector<Form> arrays_;
  // What the last word's length has always been.
  std::vector<Slot> lengths_;
  bool has_long_word_ = false;
  std::vector<ShapeFinder> kinds_;
  bool has_too_many_kinds_ = false;
};

}  // namespace upsolve::inference
