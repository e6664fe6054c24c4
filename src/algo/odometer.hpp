// Goes through every way to make a row of choices, where each may decide what the next ones are.
// The plainest ways come first: those whose choices add up to at most 0, then 1, 2, 4 and so on.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace upsolve::algo {

// Plain data, which may be shared with a child process.
struct Odometer {
  static constexpr int kMostChoices = 96;

  // From 0 to `most`.
  std::uint64_t choose(std::uint64_t most) {
    ways *= static_cast<double>(most) + 1;
    if (next == kMostChoices) {
      is_partial |= most > 0;
      return 0;
    }
    tops[next] = std::min(most, budget - spent);
    is_clipped |= tops[next] < most;
    if (next >= kept) choices[next] = 0;
    choices[next] = std::min(choices[next], tops[next]);
    spent += choices[next];
    return choices[next++];
  }

  // Of 0, 1, -1, 2, -2 and so on, those from `low` to `high`.
  std::int64_t choose_between(std::int64_t low, std::int64_t high) {
    const auto centre = static_cast<std::uint64_t>(std::clamp<std::int64_t>(0, low, high));
    const std::uint64_t below = centre - static_cast<std::uint64_t>(low);
    const std::uint64_t above = static_cast<std::uint64_t>(high) - centre;
    const std::uint64_t rank = choose(below + above);
    const std::uint64_t both = std::min(below, above);
    const bool is_inside = rank <= 2 * both;
    const std::uint64_t distance = is_inside ? (rank + 1) / 2 : rank - both;
    const bool rises = is_inside ? rank % 2 == 1 : above > below;
    return static_cast<std::int64_t>(rises ? centre + distance : centre - distance);
  }

  // Whether the row that was just chosen did not also come under a smaller budget.
  [[nodiscard]] bool is_new() const { return budget == 0 || spent > last_budget; }

  // Call it after each row.
  void advance() {
    most_ways = std::max(most_ways, ways);
    for (kept = next; kept > 0 && choices[kept - 1] == tops[kept - 1];) --kept;
    if (kept > 0) {
      ++choices[kept - 1];
    } else {
      is_done = !is_clipped;
      is_clipped = false;
      last_budget = budget;
      // Where all will be tried, going over the first ones again and again would be a waste.
      budget = has_few() && budget >= 4 ? kFew : std::max<std::uint64_t>(1, 2 * budget);
      budget = std::max(budget, last_budget + 1);
    }
    next = 0;
    spent = 0;
    ways = 1;
  }

  // Going by the rows so far, there are few enough to try them all.
  [[nodiscard]] bool has_few() const { return most_ways <= kFew; }

  static constexpr std::uint64_t kFew = 2500;

  std::array<std::uint64_t, kMostChoices> choices{};
  std::array<std::uint64_t, kMostChoices> tops{};
  // The first so many choices are settled for this row.
  int kept = 0;
  int next = 0;
  std::uint64_t budget = 0;
  std::uint64_t last_budget = 0;
  std::uint64_t spent = 0;
  double ways = 1;
  double most_ways = 1;
  bool is_clipped = false;
  // There are no more rows.
  bool is_done = false;
  // Its user has left out some choices, and says so here.
  bool is_partial = false;
};

}  // namespace upsolve::algo
