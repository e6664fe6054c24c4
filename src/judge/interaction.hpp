// Decides what a program's dialogue with an interactor was worth.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "judge/verdict.hpp"
#include "sandbox/dialogue.hpp"

namespace upsolve::judge {

struct Interaction {
  sandbox::Dialogue dialogue;
  problem::Assessment assessment{};
  // If the interactor failed instead.
  std::optional<Message> failure{};
};

Trial try_dialogue(const problem::Interactor& interactor, language::Program& program,
                   const sandbox::Limits& limits);

}  // namespace upsolve::judge

namespace upsolve::problem {

struct Interactor {
  // Throws CheckerError if the interactor cannot be started.
  std::function<judge::Interaction(const sandbox::Participant& program)> interact;
  // With no program: the interactor is given these words, whatever it says. Throws CheckerError.
  std::function<Assessment(std::string_view words)> hear;
};

}  // namespace upsolve::problem
