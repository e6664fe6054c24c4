// Proposes random values. Uniform ones seldom find a fault, so it favours what does: ties, the ends
// of a range, one value many times over, and runs that are already sorted.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "input/description/ledger.hpp"
#include "input/tree/dice.hpp"
#include "problem/input_model.hpp"

namespace upsolve::description {

// How far values stray from the plainest one. In `mixed`, each variable has a spread of its own.
enum class Spread { small, few, medium, mixed, any, ends };
inline constexpr std::size_t kSpreads = 6;

class Proposer {
 public:
  // The recipe's family is a Spread. No repeat gets many more turns than its size, unless it must.
  Proposer(const Description& description, algo::Random& random, const problem::Recipe& recipe);

  void plan_edges(const Graph& graph, int vertices, int count);
  void plan_rows(int repeat, int count, const Ledger& ledger);
  // `tries` counts from 1.
  void start_turn(int repeat, int tries);
  // What suits the variable's whole series, if it has rules. It may be outside `range`.
  Number first_choice(int variable, const Range& range, const Ledger& ledger);
  Number draw(int variable, const Range& range);
  int pick(std::size_t count) { return dice_.between(0, static_cast<int>(count) - 1); }

 private:
  struct Tendency {
    Spread spread = Spread::any;
    // How often it takes its first value again.
    int percent_same = 0;
    std::optional<Number> first{};
    // For each place of the series.
    std::vector<Number> plan{};
    bool is_edge_end = false;
    // For this try at a row.
    std::optional<Number> wish{};
  };

  // Every row that there is, for a repeat whose rows differ and leave few out.
  struct Deck {
    std::vector<int> variables;
    std::vector<Range> ranges;
    std::vector<Number> cards;
  };

  void aim_high();
  Number draw_extent(int variable, const Range& range);
  Number draw_size(const Range& range);
  Number draw_fresh(Spread spread, const Range& range);
  std::vector<Number> draw_distinct(int variable, const Range& range, Number count);
  void ration(int variable, const Ledger& ledger, std::vector<Number>& plan);
  std::vector<Number> plan_series(int variable, const Range& range, Number count,
                                  const Ledger& ledger);

  const Description& description_;
  tree::Dice dice_;
  problem::Recipe recipe_;
  int size_;
  int most_turns_;
  int medium_factor_;
  std::vector<Tendency> tendencies_;
  std::vector<Deck> decks_;
  // Empty unless the input is to be filled.
  std::vector<Number> caps_;
  // Its tendencies have failed it in this turn.
  bool is_stuck_ = false;
  // A query is often worth asking about a value that the input already has.
  std::vector<Number> drawn_;
};

}  // namespace upsolve::description
