#include "builtin/kit/explainer.hpp"

#include <algorithm>

namespace upsolve::builtin {

doc::Spot highest_in(const algo::Grid<int>& grid) {
  const auto index =
      static_cast<int>(std::ranges::max_element(grid.cells()) - grid.cells().begin());
  return {index / grid.cols(), index % grid.cols()};
}

Witness::Grid rows_of(const algo::Grid<int>& grid) {
  Witness::Grid rows;
  rows.reserve(grid.rows());
  for (int row = 0; row < grid.rows(); ++row) {
    rows.emplace_back(grid.row(row).begin(), grid.row(row).end());
  }
  return rows;
}

Witness::List list_of(std::initializer_list<const char*> fields) {
  Witness::List list;
  for (const char* const name : fields) list.fields.push_back({name});
  return list;
}

}  // namespace upsolve::builtin
