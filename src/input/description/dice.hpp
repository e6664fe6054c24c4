// Proposes random values. Uniform ones seldom find a fault, so it favours what does: ties, the ends
// of a range, one value many times over, and runs that are already sorted.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "algo/random.hpp"
#include "input/description/ledger.hpp"

namespace upsolve::description {

// How far values stray from the plainest one. In `mixed`, each variable has a spread of its own.
enum class Spread { small, few, medium, mixed, any, ends };
inline constexpr std::size_t kSpreads = 6;

class Dice {
 public:
  // No repeat gets many more turns than `size`, unless it must.
  Dice(const Description& description, algo::Random& random, Spread spread, int size);

  void plan_edges(const Graph& graph, int vertices, int count);
  // What suits the variable's whole series, if it has rules. It may be outside `range`.
  Number first_choice(int variable, const Range& range, const Ledger& ledger);
  Number draw(int variable, const Range& range);
  int pick(std::size_t count) { return random_.between(0, static_cast<int>(count) - 1); }

 private:
  struct Habit {
    Spread spread = Spread::any;
    // How often it takes its first value again.
    int percent_same = 0;
    std::optional<Number> first{};
    // For each place of the series.
    std::vector<Number> plan{};
    bool is_edge_end = false;
  };

  Number between(Number low, Number high);
  Number near_plainest(const Range& range, Number distance);
  Number draw_size(const Range& range);
  Number draw_fresh(Spread spread, const Range& range);
  std::vector<Number> draw_distinct(int variable, const Range& range, Number count);
  std::vector<Number> plan_series(int variable, const Range& range, Number count,
                                  const Ledger& ledger);

  const Description& description_;
  algo::Random& random_;
  int size_;
  int most_turns_;
  int medium_factor_;
  std::vector<Habit> habits_;
  // A query is often worth asking about a value that the input already has.
  std::vector<Number> drawn_;
};

}  // namespace upsolve::description
