// The tests that a user has added to a problem, and the counterexamples that judgings have found.
#pragma once

#include "history/attempts.hpp"

namespace upsolve::history {

struct KeptTest {
  KnownProblem problem;
  std::string input;
  std::optional<std::string> answer{};
  // Why a counterexample counts as legal. Empty for a test that the user added.
  std::string legal_by{};
  // The reference that gave the answer. For a counterexample, only if it is the user's own.
  std::string answered_by{};
  // What a counterexample rests on. Empty if that is not known.
  std::string ground{};
  // Among its problem's, from 1. It is given when the test is kept, unless it replaces one.
  std::int64_t number = 0;

  [[nodiscard]] bool was_found() const { return !legal_by.empty(); }
  // "found/2" or "own/3".
  [[nodiscard]] std::string name() const {
    return (was_found() ? "found/" : "own/") + std::to_string(number);
  }
};

// Returns it as it is kept. An input is kept once, and what the user added is changed only by the
// user.
KeptTest keep(const Database& database, const KeptTest& test);

// In the order in which to run them: the latest counterexample first.
std::vector<KeptTest> kept_tests(const Database& database, const Scope& scope);

void discard(const Database& database, const std::vector<KeptTest>& tests);

}  // namespace upsolve::history
