// Makes a run of values as plain as can be: 5 9 3 7 becomes 0 0 3 7, and "wxyz" becomes "wxaa".
#include "input/tree/passes/passes.hpp"

namespace upsolve::tree {

Pass flatten_runs(const Tree& tree, Number length) {
  const Index count = tree.values.size();
  const auto each = static_cast<Index>(length);
  const Index runs = each >= 2 * count ? 0 : (count + each - 1) / each;
  return {runs, [&tree, each, count](Index run) {
            std::optional<Edit> edit;
            for (Index at = run * each; at < std::min(count, (run + 1) * each); ++at) {
              if (!is_lowerable(tree.values[at])) continue;
              if (!edit) edit.emplace(tree);
              edit->numbers[at] = tree.values[at].range.plainest();
            }
            return edit;
          }};
}

Pass flatten_halves(const Tree& tree, Number /*length*/) {
  return flatten_runs(tree, (std::ssize(tree.values) + 1) / 2);
}

}  // namespace upsolve::tree
