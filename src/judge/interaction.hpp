// Decides what a program's dialogue with an interactor was worth.
#pragma once

#include "judge/trial.hpp"

namespace upsolve::judge {

Trial try_dialogue(const problem::Interactor& interactor, const problem::TestData& test,
                   language::Program& program, const sandbox::Limits& limits);

}  // namespace upsolve::judge
