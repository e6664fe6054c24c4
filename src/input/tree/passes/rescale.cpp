// Lowers several values so that they compare as before.
#include "algo/distinct.hpp"
#include "input/tree/passes/passes.hpp"

namespace upsolve::tree {
namespace {

using Numbers = std::vector<Number>;

constexpr Index kMostPairedValues = 12;

// Each takes one of the `sorted` numbers towards 0, and keeps it on its side. `least` is the lowest
// that positive ones may become.
using Rescaling = Number (*)(Number number, const Numbers& sorted, Number least);

// 70 5 70 900 becomes 2 1 2 3.
Number by_rank(Number number, const Numbers& sorted, Number least) {
  const auto rank_of = [&](Number one) {
    return std::ranges::lower_bound(sorted, one) - sorted.begin();
  };
  if (sorted.front() > 0) return least + rank_of(number);
  const bool skips_zero = number > 0 && !std::ranges::binary_search(sorted, 0);
  return rank_of(number) - rank_of(0) + (skips_zero ? 1 : 0);
}

// 1007 1000 becomes 8 1.
Number by_shift(Number number, const Numbers& sorted, Number least) {
  return number - Range{sorted.front(), sorted.back()}.plainest() + least;
}

template <int kDivisor>
Number by_division(Number number, const Numbers& /*sorted*/, Number /*least*/) {
  return number / kDivisor;
}

// 8 5 becomes 7 4. Large values would take for ever in steps of 1.
Number by_step(Number number, const Numbers& sorted, Number /*least*/) {
  const Number step = 1 + std::max(sorted.back() / 16, -(sorted.front() / 16));
  return number - std::clamp(number, -step, step);
}

constexpr std::array<Rescaling, 6> kRescalings{by_rank,         by_shift,       by_division<1000>,
                                               by_division<10>, by_division<2>, by_step};

std::optional<Edit> rescaled(const Tree& tree, const Group& group, Rescaling rescaling) {
  Numbers numbers;
  Number least = 0;
  for (const Index at : group) {
    numbers.push_back(tree.values[at].number);
    least = std::max(least, tree.values[at].range.plainest());
  }
  const Numbers sorted = algo::distinct(numbers);
  least = std::max<Number>(0, std::min(least, sorted.front()));
  std::optional<Edit> edit;
  for (const Index at : group) {
    const Value& value = tree.values[at];
    const Number lower = rescaling(value.number, sorted, least);
    if (!edit && value.range.nearest(lower) != value.number) edit.emplace(tree);
    if (edit) edit->numbers[at] = lower;
  }
  return edit;
}

Pass rescalings_of(const Tree& tree, std::vector<Group> groups) {
  std::erase(groups, Group());
  return {groups.size() * kRescalings.size(), [&tree, groups](Index step) {
            return rescaled(tree, groups[step / kRescalings.size()],
                            kRescalings[step % kRescalings.size()]);
          }};
}

}  // namespace

// All the plain numbers together, and then the values of each name.
Pass rescale_fields(const Tree& tree, Number /*length*/) {
  std::vector<Group> groups(tree.fields.size() + 1);
  for (Index at = 0; at < tree.values.size(); ++at) {
    const Value& value = tree.values[at];
    if (value.role == Value::Role::size || value.role == Value::Role::fixed) continue;
    groups[value.field + 1].push_back(at);
    if (value.role == Value::Role::plain && !tree.fields[value.field].is_listed) {
      groups.front().push_back(at);
    }
  }
  return rescalings_of(tree, std::move(groups));
}

// For a fault that lies in the difference or the ratio of two numbers.
Pass rescale_pairs(const Tree& tree, Number /*length*/) {
  Group numbers;
  for (Index at = 0; at < tree.values.size(); ++at) {
    const Value& value = tree.values[at];
    if (is_lowerable(value) && !tree.fields[value.field].is_listed) numbers.push_back(at);
  }
  if (numbers.size() > kMostPairedValues) return {};
  std::vector<Group> pairs;
  for (Index second = 0; second < numbers.size(); ++second) {
    for (Index first = 0; first < second; ++first) {
      pairs.push_back({numbers[first], numbers[second]});
    }
  }
  return rescalings_of(tree, std::move(pairs));
}

}  // namespace upsolve::tree
