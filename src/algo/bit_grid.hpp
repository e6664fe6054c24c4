// A grid of bits in scratch memory. Each row starts a new word, and its spare bits are 0.
#pragma once

#include <cstddef>
#include <cstdint>

#include "machine/workspace.hpp"

namespace upsolve::algo {

class BitGrid {
 public:
  // The bits start out undefined.
  BitGrid(int rows, int cols, machine::Scratch& scratch)
      : rows_(rows),
        cols_(cols),
        words_((cols + 63) / 64),
        bits_(scratch.array<std::uint64_t>(static_cast<std::size_t>(rows) * words_)) {}

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int cols() const { return cols_; }
  [[nodiscard]] std::int64_t cells() const { return std::int64_t{rows_} * cols_; }
  [[nodiscard]] int words_per_row() const { return words_; }
  [[nodiscard]] int padded_cols() const { return words_ * 64; }

  [[nodiscard]] std::uint64_t* row(int row) const {
    return bits_ + static_cast<std::size_t>(row) * words_;
  }
  [[nodiscard]] bool get(int row, int col) const {
    return (this->row(row)[col / 64] >> (col % 64) & 1) != 0;
  }

  void set(int row, int col) const { this->row(row)[col >> 6] |= std::uint64_t{1} << (col & 63); }

 private:
  int rows_;
  int cols_;
  int words_;
  std::uint64_t* bits_;
};

}  // namespace upsolve::algo
