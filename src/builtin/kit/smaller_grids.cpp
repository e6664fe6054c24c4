#include "builtin/kit/smaller_grids.hpp"

#include <array>
#include <memory>
#include <vector>

#include "algo/distinct.hpp"

namespace upsolve::builtin {
namespace {

using Grid = algo::Grid<int>;
using Shared = std::shared_ptr<const Grid>;

// Lines to leave out.
struct Gap {
  int first = 0;
  int length = 0;

  [[nodiscard]] int source_of(int line) const { return line < first ? line : line + length; }
};

// At both ends, and if `count` is above 2 evenly between them. None if too little would be left.
std::vector<Gap> gaps(int side, int length, int shortest_side, int count) {
  std::vector<Gap> all;
  if (length == 0 || side - length < shortest_side) return all;
  count = std::min(count, (side + length - 1) / length);
  for (int i = count - 1; i >= 0; --i) all.push_back({(side - length) * i / (count - 1), length});
  return all;
}

void add_cuts(algo::Neighbours<Grid>& all, const Shared& grid, const std::vector<Gap>& row_gaps,
              const std::vector<Gap>& col_gaps) {
  all.push_back(
      {row_gaps.size() * col_gaps.size(), [=](std::size_t index) {
         const Gap rows = row_gaps[index / col_gaps.size()];
         const Gap cols = col_gaps[index % col_gaps.size()];
         return algo::make_grid<int>(
             grid->rows() - rows.length, grid->cols() - cols.length,
             [&](int row, int col) { return (*grid)(rows.source_of(row), cols.source_of(col)); });
       }});
}

// Moves `step` lines from the middle of one side to the middle of the other, for a fault that needs
// a distance rather than an area. A gain of a few cells is not worth an odder shape.
void add_stretches(algo::Neighbours<Grid>& all, const Shared& grid, int step,
                   const GridRules& rules) {
  all.push_back({2, [=](std::size_t way) -> std::optional<Grid> {
                   const int rows = grid->rows() + (way == 0 ? step : -step);
                   const int cols = grid->cols() + (way == 0 ? -step : step);
                   if (std::min(rows, cols) < rules.shortest_side ||
                       std::max(rows, cols) > rules.longest_side ||
                       50 * rows * cols > 49 * std::ssize(grid->cells())) {
                     return std::nullopt;
                   }
                   const auto source_of = [](int line, int side, int old_side) {
                     const int middle = std::min(side, old_side) / 2;
                     return line < middle ? line : std::max(middle, line + old_side - side);
                   };
                   return algo::make_grid<int>(rows, cols, [&](int row, int col) {
                     return (*grid)(source_of(row, rows, grid->rows()),
                                    source_of(col, cols, grid->cols()));
                   });
                 }});
}

// Runs of `length` cells, in reading order, set to `value`.
void add_blanks(algo::Neighbours<Grid>& all, const Shared& grid, std::size_t length, int value) {
  const std::size_t cells = grid->cells().size();
  all.push_back(
      {length >= 2 * cells ? 0 : (cells + length - 1) / length,
       [=](std::size_t index) -> std::optional<Grid> {
         const std::size_t count = std::min(length, cells - index * length);
         const auto is_blank = [&](int cell) { return cell == value; };
         if (std::ranges::all_of(grid->cells().subspan(index * length, count), is_blank)) {
           return std::nullopt;
         }
         Grid blanked = *grid;
         std::ranges::fill(blanked.cells().subspan(index * length, count), value);
         return blanked;
       }});
}

// All values lowered together, since a fault often lies in how they compare.
void add_rescalings(algo::Neighbours<Grid>& all, const Shared& grid, int plainest) {
  constexpr std::size_t kWays = 5;
  all.push_back({kWays, [=](std::size_t way) {
                   const std::vector<int> values =
                       algo::distinct(std::vector(grid->cells().begin(), grid->cells().end()));
                   const auto lowest_other = std::ranges::upper_bound(values, plainest);
                   Grid lowered = *grid;
                   for (int& cell : lowered.cells()) {
                     if (cell == plainest) continue;
                     const auto rank =
                         static_cast<int>(std::ranges::lower_bound(values, cell) - lowest_other);
                     const int excess = cell - plainest - 1;
                     const std::array<int, kWays> choices{0, std::min(rank, excess), excess / 10,
                                                          excess / 2, cell - *lowest_other};
                     cell = plainest + 1 + choices[way];
                   }
                   return lowered;
                 }});
}

// One cell as each single digit, and as the largest number that has fewer digits.
void add_lower_cells(algo::Neighbours<Grid>& all, const Shared& grid, int plainest) {
  constexpr std::size_t kWays = 10;
  all.push_back({grid->cells().size() * kWays, [=](std::size_t index) -> std::optional<Grid> {
                   const int old_value = grid->cells()[index / kWays];
                   auto value = static_cast<int>(index % kWays + 1);
                   if (value == 10) {
                     for (value = 99; value * 10 + 9 < old_value;) value = value * 10 + 9;
                   }
                   if (value <= plainest || value >= old_value) return std::nullopt;
                   Grid lowered = *grid;
                   lowered.cells()[index / kWays] = value;
                   return lowered;
                 }});
}

}  // namespace

algo::Neighbours<Grid> smaller_grids(Grid grid, const GridRules& rules) {
  const int rows = grid.rows();
  const int cols = grid.cols();
  const Shared shared = std::make_shared<const Grid>(std::move(grid));
  algo::Neighbours<Grid> all;
  const auto add_square_cuts = [&](int step, int places) {
    const std::vector<Gap> both = gaps(rows, rows == cols ? step : 0, rules.shortest_side, places);
    add_cuts(all, shared, both, both);
  };
  const auto add_side_cuts = [&](int row_step, int col_step, int places) {
    if (rules.is_square) return add_square_cuts(row_step, places / 2 + 1);
    add_cuts(all, shared, gaps(rows, row_step, rules.shortest_side, places), {Gap{}});
    add_cuts(all, shared, {Gap{}}, gaps(cols, col_step, rules.shortest_side, places));
  };
  add_side_cuts(rows - rules.shortest_side, cols - rules.shortest_side, 2);
  // Both sides together come early, so that a square is not needlessly made lopsided.
  for (const int step : algo::kSteps) add_square_cuts(step, 2);
  add_blanks(all, shared, (rows * cols + 1) / 2, rules.plainest_value);
  add_rescalings(all, shared, rules.plainest_value);
  for (const int step : algo::kSteps) add_side_cuts(step, step, 2);
  for (const int step : algo::kSteps) {
    add_side_cuts(step, step, 14);
    add_blanks(all, shared, step, rules.plainest_value);
  }
  for (const int step : algo::kSteps) add_stretches(all, shared, step, rules);
  add_lower_cells(all, shared, rules.plainest_value);
  return all;
}

}  // namespace upsolve::builtin
