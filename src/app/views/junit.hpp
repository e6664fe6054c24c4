// A judge's report in the XML that CI systems read: a suite for each test set.
#pragma once

#include <string>

#include "judge/judge.hpp"

namespace upsolve::cli {

std::string junit_report(const problem::Task& task, const judge::Report& report, Language language);

}  // namespace upsolve::cli
