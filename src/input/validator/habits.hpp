// What has held in every legal input so far. A validator gives each value's range, but hides the
// rest in its `ensure`s, and these are how upsolve guesses at them. A wrong guess only wastes an
// attempt, since the validator has the last word on every input.
#pragma once

#include <array>
#include <bit>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "input/validator/runs.hpp"

namespace upsolve::validator {

// What a value can do, beside those that its site has read before. A block is all that it reads
// between two reads of its head, and a pair is a value with the one before it on its line.
enum Event : unsigned {
  rises_in_block = 1U << 0,
  stays_in_block = 1U << 1,
  falls_in_block = 1U << 2,
  rises_in_line = 1U << 3,
  stays_in_line = 1U << 4,
  falls_in_line = 1U << 5,
  repeats_in_block = 1U << 6,
  repeats_in_line = 1U << 7,
  // A value of any site with the same head.
  repeats_kin = 1U << 8,
  repeats_pair = 1U << 9,
  repeats_pair_reversed = 1U << 10,
  // The pairs being edges.
  closes_cycle = 1U << 11,
  breaks_symmetry = 1U << 12,
};
using Events = unsigned;
inline constexpr Events kAllEvents = (breaks_symmetry << 1) - 1;

// How a value compares with the one that its site read last.
struct Order {
  Event rises;
  Event stays;
  Event falls;

  [[nodiscard]] constexpr Events all() const { return rises | stays | falls; }
  [[nodiscard]] constexpr bool is_in_line() const { return rises == rises_in_line; }
};
inline constexpr Order kInBlock{rises_in_block, stays_in_block, falls_in_block};
inline constexpr Order kInLine{rises_in_line, stays_in_line, falls_in_line};

struct Habit {
  Site site{};
  bool is_known = false;
  // The last site before it that is read less often, such as its count; -1 if there is none.
  int head = -1;
  // The later sites that are read between two of its reads in a block, as `v` and `w` are for `u`.
  SiteSet body = 0;
  // It is read no more than once in an input.
  bool is_single = true;

  Events events = 0;
  // The sites whose last value it has been above, level with, and below.
  SiteSet above = 0;
  SiteSet level = 0;
  SiteSet below = 0;
  // The sites whose value is always its top, or its number of items by each Measure, to within 1.
  SiteSet bounded_by = ~SiteSet{0};
  std::array<SiteSet, kMeasures> counted_by{};

  Number least = 0;
  Number most = 0;
  // All values are `least` and a multiple of this.
  Number step = 0;
  // The top of its range, if that is always the same.
  std::optional<Number> limit{};

  // It makes the input longer, or is a number of vertices or the like.
  bool is_count = false;
  bool is_bound = false;
  // The site that gives the other end, if this is an edge's first; else -1.
  int partner = -1;
  bool has_been_disconnected = false;
  // What always ends its line, or else its block.
  std::optional<std::string> closing{};
  bool closes_line = false;
  // What a square of its values always has on the diagonal.
  std::optional<Number> diagonal{};

  // Of words: each in order, without repeats.
  std::string letters{};
  std::string first_letters{};
  std::string last_letters{};
  // Those that every block has just so many times, such as a maze's start.
  std::string marks{};
  int decimals = 0;
  // Some of what it has read.
  std::vector<std::string> pool{};

  [[nodiscard]] bool is_size() const { return is_count || is_bound; }
  [[nodiscard]] SiteSet counts(Measure measure) const {
    return counted_by[static_cast<int>(measure)];
  }
  [[nodiscard]] SiteSet counts() const {
    return counted_by[0] | counted_by[1] | counted_by[2] | counted_by[3];
  }
};

// By site. There are always kMostSites.
using Habits = std::vector<Habit>;

Habits habits_in(std::span<const Trace> examples, const std::vector<Site>& sites);

// Calls `visit` with each of the sites.
template <class Visit>
void for_each_site(SiteSet sites, const Visit& visit) {
  for (; sites != 0; sites &= sites - 1) visit(std::countr_zero(sites));
}

}  // namespace upsolve::validator
