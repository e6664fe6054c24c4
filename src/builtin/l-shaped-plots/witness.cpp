#include "builtin/l-shaped-plots/witness.hpp"

#include <utility>

namespace upsolve::l_shaped_plots {

using builtin::at;

std::vector<LShape> shapes_at(const Findings& findings, doc::Spot corner) {
  std::vector<LShape> shapes;
  for (const int vertical : kVerticals) {
    for (const int horizontal : kHorizontals) {
      const int tall = at(findings.runs[vertical], corner);
      const int wide = at(findings.runs[horizontal], corner);
      for (int length = 2; length < 2 + count_lengths(tall, wide); ++length) {
        shapes.push_back({{vertical, length}, {horizontal, 2 * length}});
      }
      for (int length = 2; length < 2 + count_lengths(wide, tall); ++length) {
        shapes.push_back({{vertical, 2 * length}, {horizontal, length}});
      }
    }
  }
  return shapes;
}

Witness witness_of(const Findings& findings) {
  const std::vector<std::string> sides{"up", "down", "left", "right"};
  Witness witness{.grids = {{"corners", builtin::rows_of(findings.corners)}}};
  for (std::size_t side = 0; side < sides.size(); ++side) {
    witness.grids[sides[side]] = builtin::rows_of(findings.runs[side]);
  }
  Witness::List& list = witness.lists["shapes"];
  list.fields = {{"row"},  {"column"}, {"vertical", sides}, {"height"}, {"horizontal", sides},
                 {"width"}};
  findings.corners.for_each([&](int row, int col) {
    if (findings.corners(row, col) == 0 || list.size() == builtin::kLongestList) return;
    for (const auto& [vertical, horizontal] : shapes_at(findings, {row, col})) {
      if (list.size() == builtin::kLongestList) return;
      builtin::add(list, {row + 1, col + 1, vertical.side, vertical.length, horizontal.side,
                          horizontal.length});
    }
  });
  return witness;
}

builtin::Explainer LShapedPlots::explain(const Case& plots) {
  Findings findings{{}, {plots.rows(), plots.cols()}};
  for (std::size_t side = 0; side < findings.runs.size(); ++side) {
    findings.runs[side] = algo::run_lengths(plots, algo::kSides[side]);
  }
  plots.for_each([&](int row, int col) {
    for (const int vertical : kVerticals) {
      for (const int horizontal : kHorizontals) {
        const int tall = findings.runs[vertical](row, col);
        const int wide = findings.runs[horizontal](row, col);
        findings.corners(row, col) += count_lengths(tall, wide) + count_lengths(wide, tall);
      }
    }
    findings.answer += findings.corners(row, col);
  });
  return builtin::explainer_of(std::move(findings));
}

}  // namespace upsolve::l_shaped_plots
