#include "doc/figure.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace upsolve::doc {
namespace {

constexpr int kLongestOverview = 100;

int rounded_up(int count, int unit) { return (count + unit - 1) / unit; }

}  // namespace

Figure::Figure(Message heading, Window part, const std::function<Cell(Spot)>& cell_at)
    : title(std::move(heading)), window(std::move(part)) {
  for (const Spot spot : window.spots()) cells.push_back(cell_at(spot));
}

void apply(std::span<const Change> changes, std::vector<Figure>& figures) {
  for (const Change& change : changes) {
    Figure& figure = figures[change.figure];
    const std::optional<int> index = figure.window.index_of(change.spot);
    if (!index) continue;
    figure.cells[*index].role = change.role;
    if (change.text) figure.cells[*index].text = *change.text;
  }
}

std::vector<Change> changes_to(const Figure& goal, int index) {
  std::vector<Change> changes;
  changes.reserve(goal.cells.size());
  for (auto cell = goal.cells.begin(); const Spot spot : goal.window.spots()) {
    changes.push_back({index, spot, cell->role, cell->text});
    ++cell;
  }
  return changes;
}

Overview::Overview(Message heading, const Window& window, const std::function<int(Spot)>& value_at)
    : title(std::move(heading)),
      scale(rounded_up(std::max(window.all_rows(), window.all_cols()), kLongestOverview)),
      rows(rounded_up(window.all_rows(), scale)),
      cols(rounded_up(window.all_cols(), scale)) {
  std::vector<double> means(static_cast<std::size_t>(rows) * cols);
  for (int row = 0; row < window.all_rows(); ++row) {
    const int height = std::min(scale, window.all_rows() - row / scale * scale);
    for (int col = 0; col < window.all_cols(); ++col) {
      const int width = std::min(scale, window.all_cols() - col / scale * scale);
      means[row / scale * cols + col / scale] += value_at({row, col}) / (1.0 * height * width);
    }
  }
  const double most = *std::ranges::max_element(means);
  for (const double mean : means) {
    // Upwards, so that one cell among many still shows.
    shades.push_back(static_cast<std::uint8_t>(mean > 0 ? std::ceil(kDarkest * (mean / most)) : 0));
  }
}

}  // namespace upsolve::doc
