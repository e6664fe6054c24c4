// The commands that build and run programs.
#pragma once

#include "cli/commands.hpp"
#include "judge/verdict.hpp"

namespace upsolve::cli {

Status status_of(judge::Verdict verdict);

Status run_judge(const Arguments& arguments, Console& console);
Status run_doctor(const Arguments& arguments, Console& console);

}  // namespace upsolve::cli
