// A judging in the XML that CI systems read: a suite for each test set.
#pragma once

#include <string>

#include "app/judge.hpp"

namespace upsolve::app {

std::string junit_report(const JudgeResult& judged, Language language);

}  // namespace upsolve::app
