// The result of a stress test, for a person and for a script.
#pragma once

#include <string>

#include "cli/console.hpp"
#include "diagnose/search.hpp"

namespace upsolve::cli {

// `replay` is the command that runs the failing input again, or empty.
std::string stress_text(const stress::Report& report, const std::string& replay, Language language);
Json to_json(const stress::Report& report, const std::string& replay, Language language);

}  // namespace upsolve::cli
