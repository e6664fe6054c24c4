// What a problem has to say about one case.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "algo/grid.hpp"
#include "doc/doc.hpp"
#include "upsolve/upsolve.hpp"

namespace upsolve::builtin {

// After these, one last step does all the rest.
inline constexpr std::size_t kMostSteps = 200;
// For a witness's list that can be far longer than the input.
inline constexpr std::size_t kLongestList = 100'000;

struct Drawing {
  // What a person can check the answer against.
  doc::Scene result;
  doc::Blocks notes;
  // What the steps do.
  Message plan;
  doc::Scene steps;
};

struct Explainer {
  std::int64_t answer;
  // The answer and its reason, in a sentence or two.
  Message summary;
  std::function<Witness()> witness;
  std::function<Drawing(const doc::View&)> draw;
  // Where an output is more than a number: what it claims, drawn on the case.
  std::function<std::optional<doc::Scene>(std::string_view output, const doc::View&)> overlay{};
};

// A problem works its case out once, and has these functions of what it found.
template <class Findings>
Explainer explainer_of(Findings found) {
  const auto findings = std::make_shared<const Findings>(std::move(found));
  Explainer explainer{findings->answer, summary_of(*findings),
                      [findings] { return witness_of(*findings); },
                      [findings](const doc::View& view) { return draw(*findings, view); }};
  if constexpr (requires { overlay(*findings, "", doc::View{}); }) {
    explainer.overlay = [findings](std::string_view output, const doc::View& view) {
      return overlay(*findings, output, view);
    };
  }
  return explainer;
}

template <class T>
const T& at(const algo::Grid<T>& grid, doc::Spot spot) {
  return grid(spot.row, spot.col);
}

inline doc::Spot moved(doc::Spot spot, algo::Step step, int times = 1) {
  return {spot.row + times * step.rows, spot.col + times * step.cols};
}

// The first cell that has the highest value.
doc::Spot highest_in(const algo::Grid<int>& grid);

inline int digits_of(std::int64_t number) {
  return static_cast<int>(std::to_string(number).size());
}

// For a table, in which a zero is faint.
inline doc::Cell number_cell(int number, Message reason, doc::Role role = doc::Role::plain) {
  if (number == 0) return {".", doc::Role::blank, std::move(reason)};
  return {std::to_string(number), role, std::move(reason)};
}

// For a witness.
Witness::Grid rows_of(const algo::Grid<int>& grid);
Witness::List list_of(std::initializer_list<const char*> fields);
inline void add(Witness::List& list, std::initializer_list<int> item) {
  list.values.insert(list.values.end(), item);
}

}  // namespace upsolve::builtin
