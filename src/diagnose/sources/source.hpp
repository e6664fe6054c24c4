// Where the inputs of a search come from.
#pragma once

#include <memory>

#include "diagnose/inputs.hpp"
#include "diagnose/search.hpp"

namespace upsolve::diagnose {

struct Turn {
  // From 0.
  std::size_t number = 0;
  std::uint64_t seed = 0;
  // In seconds, since the search began.
  double now = 0;
  // So much of its time has gone that the limits might never be reached.
  bool is_late = false;
};

// Of one turn, in seconds.
struct TurnCost {
  double whole = 0;
  // The generator's and the reference's, if the input was compared.
  std::optional<double> helpers{};
};

class InputSource {
 public:
  // A turn goes to the highest claim, and among equals to the one that has waited longest.
  enum class Claim { spare, usual, urgent };

  virtual ~InputSource() = default;

  [[nodiscard]] virtual Claim claim(const Turn& turn) const = 0;
  // Whether it has done its share of a round.
  [[nodiscard]] virtual bool has_made_round() const = 0;
  virtual MadeInput next(const Turn& turn) = 0;
  virtual void note_cost(const Turn& turn, const TurnCost& cost) = 0;
};

using InputSources = std::vector<std::unique_ptr<InputSource>>;

// Those that the problem has the parts for.
InputSources sources_for(const judge::Judging& judging, const SearchOptions& options);

// The inputs of some kinds and sizes, and how to make one.
struct InputSpace {
  std::size_t families;
  int max_size;
  std::function<MadeInput(const Slot& slot, std::uint64_t seed)> make;
};

// The model has a maker.
InputSpace space_of(const problem::InputModel& model);

// Small and middling inputs, in sweeps from the smallest up, so that the first failure is a small
// one. `period` is 1 for an equal share of the turns, or else it has one in so many.
std::unique_ptr<InputSource> sweep_of(InputSpace space, std::size_t round_turns,
                                      std::size_t period = 1);

// Large inputs. They are few, so they go straight up to the limits, and then stay mostly there.
// They get only spare turns until `first_turn`. Null if no input is large.
std::unique_ptr<InputSource> climb_of(InputSpace space, std::size_t first_turn);

}  // namespace upsolve::diagnose
