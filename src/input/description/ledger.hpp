// The values of an input so far, and what the description then allows for the next one.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "input/description/description.hpp"

namespace upsolve::description {

// How far a repeat has come with a variable's values, the present one aside.
struct Progress {
  Number done = 0;
  // Nothing if that depends on what is still to be chosen.
  std::optional<Number> left{};
};

Real combinations_of(const std::vector<Range>& ranges);

class Ledger {
 public:
  explicit Ledger(const Description& description);

  [[nodiscard]] Real value_of(const Expression& expression) const {
    return tidied(expression.value(values_));
  }
  [[nodiscard]] bool keeps(const Rule& rule) const;
  // For a sum whose repeat has ended.
  [[nodiscard]] bool keeps(const Sum& sum) const;
  [[nodiscard]] Real total_of(const Sum& sum) const { return totals_[sum.total]; }
  // In the variable's series, if it has a rule on that.
  [[nodiscard]] Number count_of(int variable, Number value) const {
    return series_[variable].count(value);
  }
  [[nodiscard]] std::optional<Number> latest_of(int variable) const;

  void enter(int repeat, Number count);
  // From 1.
  void start_turn(int repeat, Number turn) { description_.start_turn(values_, repeat, turn); }
  // Whether the rules on the repeat as a whole are kept, now that it has ended.
  [[nodiscard]] bool is_complete(int repeat) const;
  [[nodiscard]] Progress progress_of(int variable, int repeat) const;

  // Nothing if it is empty. The first goes by the bounds alone, and the second also leaves room
  // for the values to come.
  [[nodiscard]] std::optional<Range> stated_range(int variable) const;
  [[nodiscard]] std::optional<Range> open_range(int variable) const;
  // At the start of a series, what its local bounds already tell of each of its values.
  [[nodiscard]] std::vector<Range> ranges_ahead(int variable) const;
  // What each of the values of a row can be, as far as is known before the variable `first`. Empty
  // unless they are all single values, directly in the repeat.
  [[nodiscard]] std::vector<Range> ranges_of_row(const std::vector<int>& row, int repeat,
                                                 int first) const;

  // Takes a value from the open range, unless that would break a rule.
  bool try_value(int variable, Number value);
  // Takes any.
  void record(int variable, Number value);

  // For going back on a turn.
  struct Mark {
    std::vector<std::size_t> lengths;
    std::vector<Real> totals;
  };
  [[nodiscard]] Mark mark() const;
  void rewind(const Mark& mark);

 private:
  // Kept only for variables with a rule that needs it.
  struct Series {
    std::vector<Number> values;
    std::unordered_map<Number, Number> counts;

    [[nodiscard]] Number count(Number value) const;
  };

  // 0.1 + 0.2 has to be 0.3.
  [[nodiscard]] Real tidied(Real value) const;
  [[nodiscard]] bool all_hold(std::span<const Relation> relations) const;
  void narrow_locally(const Variable& variable, Interval& units) const;
  [[nodiscard]] Real room_for_rows(int count) const;
  [[nodiscard]] Interval within_bounds(int variable, int first_unknown) const;
  [[nodiscard]] Interval terms_to_come(const Sum& sum) const;
  [[nodiscard]] bool can_finish(int variable, std::optional<Number> next, Number left) const;

  const Description& description_;
  Values values_;
  std::vector<Number> turn_counts_;
  std::vector<int> tracked_;
  std::vector<Series> series_;
  std::vector<Real> totals_;
};

}  // namespace upsolve::description
