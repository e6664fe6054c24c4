#include "input/tree/shrink.hpp"

#include "input/tree/passes/passes.hpp"

namespace upsolve::tree {
namespace {

struct Stage {
  Pass (*pass)(const Tree& tree, Number length);
  // It comes once for each length in algo::kSteps.
  bool has_lengths = false;
};

// An input that has to be long is made plain before every cut is tried on it.
constexpr auto kStages = std::to_array<Stage>({
    {scale_down},
    {cut_at_ends, true},
    {flatten_halves},
    {rescale_fields},
    {cut_anywhere, true},
    {flatten_runs, true},
    {lower_equal_values},
    {lower_each_value},
    {rescale_pairs},
    {bisect_equal_values},
    {bisect_each_value},
});

Index passes_in(const Stage& stage) { return stage.has_lengths ? algo::kSteps.size() : 1; }

}  // namespace

algo::Neighbours<Edit> passes_over(const Tree& tree) {
  algo::Neighbours<Edit> passes;
  for (const Stage& stage : kStages) {
    for (Index which = 0; which < passes_in(stage); ++which) {
      passes.push_back(stage.pass(tree, algo::kSteps[which]));
    }
  }
  return passes;
}

Pass pass_over(const Tree& tree, Index which) {
  for (const Stage& stage : kStages) {
    if (which < passes_in(stage)) return stage.pass(tree, algo::kSteps[which]);
    which -= passes_in(stage);
  }
  return {};
}

bool is_plainer(const Tree& tree, const Tree& than) {
  const auto distance = [](const Value& value) {
    return Range{std::min<Number>(value.number, 0), std::max<Number>(value.number, 0)}.width();
  };
  return std::ranges::lexicographical_compare(tree.values, than.values, {}, distance, distance);
}

}  // namespace upsolve::tree
