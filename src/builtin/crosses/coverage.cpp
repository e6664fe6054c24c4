#include "builtin/crosses/coverage.hpp"

#include <vector>

namespace upsolve::crosses {
namespace {

using Length = std::int16_t;
constexpr Length kNoLength = -1;

// Carries a length along each row and column in both directions, by `next(length, cell)`, and puts
// into `result` what `join` makes of the four that reach each cell.
template <class Cell, class Next, class Join>
void carry_from_all_sides(const Cell* cells, std::ptrdiff_t rows, std::ptrdiff_t cols,
                          Length* result, const Next& next, const Join& join) {
  std::vector<Length> in_column(cols, kNoLength);
  for (std::ptrdiff_t start = 0; start < rows * cols; start += cols) {
    for (std::ptrdiff_t col = 0; col < cols; ++col) {
      result[start + col] = in_column[col] = next(in_column[col], cells[start + col]);
    }
    Length from_left = kNoLength;
    Length from_right = kNoLength;
    for (std::ptrdiff_t left = start, right = start + cols - 1; right >= start; ++left, --right) {
      from_left = next(from_left, cells[left]);
      from_right = next(from_right, cells[right]);
      result[left] = join(result[left], from_left);
      result[right] = join(result[right], from_right);
    }
  }
  in_column.assign(cols, kNoLength);
  for (std::ptrdiff_t start = (rows - 1) * cols; start >= 0; start -= cols) {
    for (std::ptrdiff_t col = 0; col < cols; ++col) {
      in_column[col] = next(in_column[col], cells[start + col]);
      result[start + col] = join(result[start + col], in_column[col]);
    }
  }
}

}  // namespace

Coverage::Coverage(const algo::Flags& stars)
    : stars_(stars),
      largest_(scratch_.array<Size>(stars.cells().size())),
      placed_(scratch_.filled<Size>(stars.cells().size(), 0)) {
  // Without branches, since stars are hard to predict.
  const auto longer_arm = [](Length arm, std::uint8_t star) {
    return static_cast<Length>((std::min<Length>(arm, INT16_MAX - 1) + 1) | (star - 1));
  };
  carry_from_all_sides(stars.cells().data(), stars.rows(), stars.cols(), largest_, longer_arm,
                       [](Length one, Length other) { return std::min(one, other); });
}

std::optional<std::int64_t> Coverage::first_bare_star() && {
  // How many more cells an arm covers after this one.
  Length* const reach = largest_;
  const auto further = [](Length before, Length size) {
    return std::max(static_cast<Length>(before - 1),
                    static_cast<Length>(size | -static_cast<int>(size == 0)));
  };
  carry_from_all_sides(placed_, stars_.rows(), stars_.cols(), reach, further,
                       [](Length one, Length other) { return std::max(one, other); });
  for (std::int64_t cell = 0; const std::uint8_t star : stars_.cells()) {
    if ((star & static_cast<int>(reach[cell] < 0)) != 0) return cell;
    ++cell;
  }
  return std::nullopt;
}

}  // namespace upsolve::crosses
