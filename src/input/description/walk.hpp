// Goes through a description and settles on each value in turn: on the one that is wished for if
// the rules allow it, and otherwise on one near it. Every input comes from here, so every one is
// legal.
#pragma once

#include <optional>

#include "algo/odometer.hpp"
#include "input/description/piece.hpp"
#include "input/description/proposer.hpp"

namespace upsolve::description {

struct Attempt {
  // Nothing if it came to a dead end.
  std::optional<Piece> input;
  // Where that was, and whether it was for want of room.
  Position dead_end{};
  bool needs_room = false;
  // It had come a long way by then.
  bool was_costly = false;
};

// Its repeats have at most `room` turns in all, and the time that it takes is in proportion.
Attempt generate(const Description& description, Proposer& proposer, Number room);

// A legal input that is as near to `wish` as can readily be found. `wish` itself if that is legal.
std::optional<Piece> repaired(const Description& description, const Piece& wish);

// The input that the odometer's choices make, if it is legal. It has one case.
std::optional<Piece> chosen_by(const Description& description, algo::Odometer& odometer);

// Generates until the rules are kept, asking for less where they seem to be tight. It ends in the
// last attempt if none succeeds.
Attempt attempt_input(const Description& description, const problem::Recipe& recipe,
                      algo::Random& random);

}  // namespace upsolve::description
