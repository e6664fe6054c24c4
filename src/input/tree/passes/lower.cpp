// Lowers one number, by itself or with all that equal it, since a tie may be what the program fails
// on.
#include <map>

#include "input/tree/passes/passes.hpp"

namespace upsolve::tree {
namespace {

// It holds every Number exactly, and the difference of any two.
using Wide = long double;

constexpr Index kSmallValues = 5;
// A letter becomes a, b or c. Which later one it is seldom matters.
constexpr Index kLettersTried = 3;
constexpr Index kMostDigits = 18;
constexpr Index kRoundTargets = kSmallValues + kMostDigits + 2;
constexpr Index kBits = 63;

// What a value might become, in one of several ways.
using Target = std::optional<Number> (*)(const Value& value, Index way);

int sign_of(const Value& value) { return value.number < value.range.plainest() ? -1 : 1; }

std::optional<Number> if_plainer(const Value& value, Wide target) {
  const int sign = sign_of(value);
  const bool is_between = sign * target >= sign * static_cast<Wide>(value.range.plainest()) &&
                          sign * target < sign * static_cast<Wide>(value.number);
  return is_between ? std::optional(static_cast<Number>(target)) : std::nullopt;
}

// For -4567: 0, -1 ... -4, then 4567, then -10, -100, -1000, and then -4000.
std::optional<Number> round_target(const Value& value, Index way) {
  const Number number = value.number;
  if (way < kSmallValues) {
    const Wide step = sign_of(value) * static_cast<Wide>(way);
    return if_plainer(value, static_cast<Wide>(value.range.plainest()) + step);
  }
  if (way == kSmallValues) {
    const bool can_turn = number < 0 && number >= -std::max<Number>(value.range.high, 0);
    return can_turn ? std::optional(-number) : std::nullopt;
  }
  Number power = 1;
  Index zeros = 0;
  for (; zeros < way - kSmallValues && number / power / 10 != 0; ++zeros) power *= 10;
  if (way + 1 == kRoundTargets) {
    return if_plainer(value, static_cast<Wide>(number - number % power));
  }
  if (zeros < way - kSmallValues) return std::nullopt;
  return if_plainer(value, static_cast<Wide>(sign_of(value) * power));
}

// Less by each power of two in turn, which is a binary search: it ends at 46341, the least number
// whose square overflows.
std::optional<Number> halving_target(const Value& value, Index way) {
  const auto step = static_cast<Wide>(Number{1} << (kBits - 1 - way));
  return if_plainer(value, static_cast<Wide>(value.number) - sign_of(value) * step);
}

// Sizes too: where N must be odd, no single cut is legal.
std::vector<Group> single_values(const Tree& tree) {
  std::vector<Group> groups;
  for (Index at = 0; at < tree.values.size(); ++at) {
    const Value& value = tree.values[at];
    if (is_lowerable(value) || value.role == Value::Role::size) groups.push_back({at});
  }
  return groups;
}

// The same number in two ranges is one value, and the third letter is not the number 3.
std::vector<Group> equal_values(const Tree& tree) {
  std::map<std::pair<bool, Number>, Index> group_of;
  std::vector<Group> groups;
  for (Index at = 0; at < tree.values.size(); ++at) {
    const Value& value = tree.values[at];
    if (!is_lowerable(value)) continue;
    const auto [entry, is_new] =
        group_of.try_emplace({tree.fields[value.field].is_listed, value.number}, groups.size());
    (is_new ? groups.emplace_back() : groups[entry->second]).push_back(at);
  }
  std::erase_if(groups, [](const Group& group) { return group.size() == 1; });
  return groups;
}

Pass lowerings_of(const Tree& tree, std::vector<Group> groups, Target target, Index ways) {
  const Index steps = groups.size() * ways;
  return {steps, [&tree, groups = std::move(groups), target, ways](Index step) {
            const Group& group = groups[step / ways];
            const Value& value = tree.values[group.front()];
            std::optional<Edit> edit;
            if (tree.fields[value.field].is_listed && step % ways >= kLettersTried) return edit;
            if (const std::optional<Number> lower = target(value, step % ways)) {
              edit.emplace(tree);
              for (const Index at : group) edit->numbers[at] = *lower;
            }
            return edit;
          }};
}

}  // namespace

Pass lower_equal_values(const Tree& tree, Number /*length*/) {
  return lowerings_of(tree, equal_values(tree), round_target, kRoundTargets);
}

Pass lower_each_value(const Tree& tree, Number /*length*/) {
  return lowerings_of(tree, single_values(tree), round_target, kRoundTargets);
}

Pass bisect_equal_values(const Tree& tree, Number /*length*/) {
  return lowerings_of(tree, equal_values(tree), halving_target, kBits);
}

Pass bisect_each_value(const Tree& tree, Number /*length*/) {
  return lowerings_of(tree, single_values(tree), halving_target, kBits);
}

}  // namespace upsolve::tree
