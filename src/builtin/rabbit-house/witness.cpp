#include "builtin/rabbit-house/witness.hpp"

#include <utility>

namespace upsolve::rabbit_house {

Witness witness_of(const Findings& findings) {
  const auto peak_lines = [&](int doc::Spot::*line) {
    const algo::Grid<doc::Spot>& peaks = findings.peaks;
    return builtin::rows_of(algo::make_grid<int>(
        peaks.rows(), peaks.cols(), [&](int row, int col) { return peaks(row, col).*line + 1; }));
  };
  Witness witness;
  witness.grids["heights"] = builtin::rows_of(findings.after);
  witness.grids["added"] = builtin::rows_of(findings.added);
  witness.grids["peak_rows"] = peak_lines(&doc::Spot::row);
  witness.grids["peak_columns"] = peak_lines(&doc::Spot::col);
  return witness;
}

// The sweeps of `solve`, in which a demand also carries where it came from.
builtin::Explainer RabbitHouse::explain(Case heights) {
  const int rows = heights.rows();
  const int cols = heights.cols();
  algo::Grid<int> after = heights;
  auto peaks = algo::make_grid<doc::Spot>(rows, cols, [](int row, int col) {
    return doc::Spot{row, col};
  });
  for (const algo::Step side : algo::kSides) {
    after.sweep_from(side, [&](int row, int col) {
      const int demand = after.get_or(row + side.rows, col + side.cols, 0) - 1;
      if (demand <= after(row, col)) return;
      after(row, col) = demand;
      peaks(row, col) = peaks(row + side.rows, col + side.cols);
    });
  }
  auto added = algo::make_grid<int>(
      rows, cols, [&](int row, int col) { return after(row, col) - heights(row, col); });
  std::int64_t boxes = 0;
  for (const int count : added.cells()) boxes += count;
  return builtin::explainer_of(
      Findings{std::move(heights), std::move(after), std::move(added), std::move(peaks), boxes});
}

}  // namespace upsolve::rabbit_house
