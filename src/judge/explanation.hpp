// What can be said of a failed test without running the program again.
#pragma once

#include "judge/judge.hpp"

namespace upsolve::judge {

// Fills in the lines to show, and adds any usual cause to the ruling's message.
void explain(const problem::Task& task, const language::Program& program, Failure& failure);

}  // namespace upsolve::judge
