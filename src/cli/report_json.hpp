// A judge's report for a script.
#pragma once

#include "cli/console.hpp"
#include "judge/judge.hpp"

namespace upsolve::cli {

Json to_json(const problem::Task& task, const compile::Builder& builder,
             const judge::Report& report, Language language);

}  // namespace upsolve::cli
