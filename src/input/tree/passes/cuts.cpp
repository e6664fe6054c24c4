// Fewer items, rows, columns, letters and vertices.
#include "input/tree/cut.hpp"
#include "input/tree/passes/passes.hpp"

namespace upsolve::tree {
namespace {

constexpr Number kFewPlaces = 3;
constexpr Number kManyPlaces = 128;
// Up to this length a gap may start anywhere, as a pair of brackets does.
constexpr Number kShortCount = 12;
// A longer input is cut in fewer places, since each try takes longer.
constexpr Number kValuesForAllPlaces = 500;

Number places_to_cut(const Tree& tree, const Size& size, Number length, Number most_places) {
  const Number count = tree.values[size.value].number;
  if (size.lists.empty() && size.labels.empty()) return 1;
  // Most of 10^6 vertices have none of 5 edges.
  if (count > std::ssize(tree.values) + kManyPlaces) most_places = kFewPlaces;
  const Number chunks = std::max<Number>(2, (count + length - 1) / length);
  return std::min({count - length + 1, count <= kShortCount ? count : chunks, most_places});
}

// From the end, since dropping the last turns changes least.
Pass cuts_in(const Tree& tree, Number length, Number most_places) {
  std::vector<std::pair<const Size*, Gap>> gaps;
  for (const Size& size : tree.sizes) {
    const Value& count = tree.values[size.value];
    if (count.number < length || count.number - length < count.range.low) continue;
    const Number last = count.number - length;
    const Number places = places_to_cut(tree, size, length, most_places);
    for (Number place = 0; place < places; ++place) {
      const Number first = last - last * place / std::max<Number>(1, places - 1);
      if (!size.labels.empty()) gaps.emplace_back(&size, Gap{first, length, true});
      gaps.emplace_back(&size, Gap{first, length, false});
    }
  }
  return {gaps.size(), [&tree, gaps](Index step) {
            Edit edit(tree);
            cut(tree, *gaps[step].first, gaps[step].second, edit);
            return edit;
          }};
}

}  // namespace

// N = 5000 and M = 80000 become 5 and 80, and failing that 50 and 800, and so on.
Pass scale_down(const Tree& tree, Number /*length*/) {
  static constexpr std::array kDivisors{1000, 100, 10, 3, 2};
  const Number largest = largest_size_in(tree);
  return {largest > kShortCount ? kDivisors.size() : 0, [&tree, largest](Index step) {
            return scaled(tree, std::max<Number>(1, largest / kDivisors[step]));
          }};
}

// "4 / 5 6 7 8" becomes "2 / 5 6", "2 / 5 8" or "2 / 7 8".
Pass cut_at_ends(const Tree& tree, Number length) { return cuts_in(tree, length, kFewPlaces); }

Pass cut_anywhere(const Tree& tree, Number length) {
  const Number places = kManyPlaces * kValuesForAllPlaces / (std::ssize(tree.values) + 1);
  return cuts_in(tree, length, std::clamp(places, kFewPlaces, kManyPlaces));
}

}  // namespace upsolve::tree
