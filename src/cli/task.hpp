// The task that the arguments of `judge` name.
#pragma once

#include "cli/arguments.hpp"
#include "problem/task.hpp"

namespace upsolve::cli {

problem::Task task_of(const Arguments& arguments);

}  // namespace upsolve::cli
