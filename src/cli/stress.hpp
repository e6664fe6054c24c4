// The command that compares two programs, and the descriptions of inputs that it shares with judge.
#pragma once

#include <memory>

#include "cli/commands.hpp"
#include "problem/input_model.hpp"
#include "problem/problem.hpp"

namespace upsolve::cli {

Command stress_command();
Status run_stress(const Arguments& arguments, Console& console);

// For `judge`; null without --format. Throws InputError and UsageError.
std::shared_ptr<const problem::InputModel> format_of(const Arguments& arguments,
                                                     const problem::Task& task);

}  // namespace upsolve::cli
