#include "input/tree/sketches.hpp"

#include <algorithm>

namespace upsolve::tree {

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
      series = all.insert(series, {field, tree.fields[field].name, tree.fields[field].is_listed});
    }
    series->values.push_back(std::move(word));
  }
  return all;
}

}  // namespace upsolve::tree
