#include <algorithm>

#include "input/description/walk.hpp"

namespace upsolve::description {
namespace {

using problem::Recipe;

constexpr int kAttempts = 40;
constexpr int kAttemptsAsAsked = 5;
constexpr Number kLeastRoom = 2000;
constexpr int kLargestUnfilled = 1000;

// Later attempts are freer, for rules that small sizes or few values cannot keep.
Attempt attempt_any(const Description& description, const Recipe& recipe, algo::Random& random) {
  Number room = std::min(kMostValues, (kLeastRoom + 100 * Number{recipe.size}) * recipe.cases);
  Attempt attempt;
  int cramped = 0;
  for (int failures = 0; failures < kAttempts && !attempt.input; ++failures) {
    Recipe freer = recipe;
    if (failures >= kAttemptsAsAsked) freer.family = static_cast<std::size_t>(Spread::mixed);
    freer.size = attempt.needs_room ? std::max(1, recipe.size >> cramped)
                                    : std::max(recipe.size, 1 << failures / 7);
    Proposer proposer(description, random, freer);
    attempt = generate(description, proposer, room);
    cramped += attempt.needs_room && cramped < 30 ? 1 : 0;
  }
  // More room is given only to a description that seems to have no small input.
  attempt.needs_room = cramped > kAttempts / 2;
  while (!attempt.input && attempt.needs_room && room < kMostValues) {
    room = std::min(kMostValues, 10 * room);
    Proposer proposer(description, random, recipe);
    attempt = generate(description, proposer, room);
  }
  return attempt;
}

// A failure that took long is not repeated at its size.
Attempt attempt_filled(const Description& description, Recipe recipe, algo::Random& random) {
  // Rows are turns too.
  constexpr Number kRoom = 2 * kMostValues;
  Attempt attempt;
  for (int failures = 0; failures < kAttempts && recipe.size > 0 && !attempt.input; ++failures) {
    Proposer proposer(description, random, recipe);
    attempt = generate(description, proposer, kRoom);
    if (failures > 0) recipe.family = static_cast<std::size_t>(Spread::any);
    if (failures >= kAttemptsAsAsked) recipe.fill = Recipe::Fill::large;
    if ((attempt.was_costly && failures > 1) || failures >= kAttempts / 2) recipe.size /= 2;
  }
  return attempt;
}

}  // namespace

Attempt attempt_input(const Description& description, const Recipe& recipe, algo::Random& random) {
  if (recipe.fill == Recipe::Fill::any) return attempt_any(description, recipe, random);
  Attempt attempt = attempt_filled(description, recipe, random);
  if (attempt.input) return attempt;
  const int size = std::min(recipe.size, recipe.cases > 1 ? 1 : kLargestUnfilled);
  return attempt_any(description, {recipe.family, size, Recipe::Fill::any, recipe.cases}, random);
}

}  // namespace upsolve::description
