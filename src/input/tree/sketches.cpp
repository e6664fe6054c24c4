#include "input/tree/sketches.hpp"

#include <algorithm>

namespace upsolve::tree {

namespace {

problem::Series series_starting_at(const Tree& tree, Index at) {
  const Value& value = tree.values[at];
  const Field& field = tree.fields[value.field];
  problem::Series series{value.field, field.name,      field.is_listed,
                         {},          value.range.low, value.range.high};
  for (const Size& size : tree.sizes) {
    if (size.value > at) continue;
    const int counting = tree.values[size.value].field;
    if (std::ranges::binary_search(size.labels, at)) series.top_field = counting;
    const auto holds = [&](Index list) {
      return tree.lists[list].starts.front() <= at && at < tree.lists[list].starts.back();
    };
    if (std::ranges::any_of(size.lists, holds)) series.count_fields.push_back(counting);
  }
  return series;
}

}  // namespace

std::vector<problem::Sketch> sketches_in(const Tree& tree, const Spelling& spelling_of) {
  std::vector<problem::Sketch> sketches;
  for (const List& list : tree.lists) {
    std::optional<problem::Sketch> sketch = list.graph ? list.graph->sketch : std::nullopt;
    if (list.is_grid) sketch = problem::Sketch{};
    if (!sketch) continue;
    sketch->rows.resize(list.turns());
    for (Index turn = 0; turn < list.turns(); ++turn) {
      for (Index value = list.starts[turn]; value < list.starts[turn + 1]; ++value) {
        std::string word = spelling_of(value);
        if (!word.empty()) sketch->rows[turn].push_back(std::move(word));
      }
    }
    sketches.push_back(std::move(*sketch));
  }
  return sketches;
}

std::vector<problem::Series> series_in(const Tree& tree, const Spelling& spelling_of) {
  std::vector<problem::Series> all;
  for (Index at = 0; at < tree.values.size(); ++at) {
    std::string word = spelling_of(at);
    if (word.empty()) continue;
    const int field = tree.values[at].field;
    auto series = std::ranges::find(all, field, &problem::Series::field);
    if (series == all.end()) {
      series = all.insert(series, series_starting_at(tree, at));
    }
    series->values.push_back(std::move(word));
  }
  return all;
}

}  // namespace upsolve::tree
