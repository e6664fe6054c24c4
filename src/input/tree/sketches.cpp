#include "input/tree/sketches.hpp"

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

}  // namespace upsolve::tree
