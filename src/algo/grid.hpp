// A rectangle of cells, stored row by row and counted from 0.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace upsolve::algo {

// One move on a grid.
struct Step {
  int rows;
  int cols;
};

inline constexpr Step kUp{-1, 0};
inline constexpr Step kDown{1, 0};
inline constexpr Step kLeft{0, -1};
inline constexpr Step kRight{0, 1};
inline constexpr std::array kSides{kUp, kDown, kLeft, kRight};

template <class T>
class Grid {
 public:
  Grid() = default;
  Grid(int rows, int cols, const T& value = {})
      : rows_(rows), cols_(cols), cells_(static_cast<std::size_t>(rows) * cols, value) {}
  // `cells` holds rows * cols values.
  Grid(int rows, int cols, std::vector<T> cells)
      : rows_(rows), cols_(cols), cells_(std::move(cells)) {}

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int cols() const { return cols_; }
  [[nodiscard]] bool contains(int row, int col) const {
    return row >= 0 && row < rows_ && col >= 0 && col < cols_;
  }

  T& operator()(int row, int col) { return cells_[index(row, col)]; }
  const T& operator()(int row, int col) const { return cells_[index(row, col)]; }

  // The cell, or `outside` past the border.
  [[nodiscard]] T get_or(int row, int col, T outside) const {
    return contains(row, col) ? (*this)(row, col) : outside;
  }

  [[nodiscard]] std::span<const T> row(int row) const {
    return std::span(cells_).subspan(index(row, 0), cols_);
  }
  [[nodiscard]] std::span<T> cells() { return cells_; }
  [[nodiscard]] std::span<const T> cells() const { return cells_; }

  // Calls `visit(row, col)` for every cell, each after its neighbour at `first`.
  template <class Visit>
  void sweep_from(Step first, const Visit& visit) const {
    for (int i = 0; i < rows_; ++i) {
      for (int j = 0; j < cols_; ++j) {
        visit(first.rows > 0 ? rows_ - 1 - i : i, first.cols > 0 ? cols_ - 1 - j : j);
      }
    }
  }

  // Calls `visit(row, col)` for every cell in reading order.
  template <class Visit>
  void for_each(const Visit& visit) const {
    sweep_from(kUp, visit);
  }

  bool operator==(const Grid&) const = default;

 private:
  [[nodiscard]] std::size_t index(int row, int col) const {
    return static_cast<std::size_t>(row) * cols_ + col;
  }

  int rows_ = 0;
  int cols_ = 0;
  std::vector<T> cells_;
};

// The grid whose cells are `value_at(row, col)`, asked for in reading order.
template <class T, class ValueAt>
Grid<T> make_grid(int rows, int cols, const ValueAt& value_at) {
  Grid<T> grid(rows, cols);
  grid.for_each([&](int row, int col) { grid(row, col) = static_cast<T>(value_at(row, col)); });
  return grid;
}

}  // namespace upsolve::algo
