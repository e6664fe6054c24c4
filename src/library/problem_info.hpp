#pragma once

#include <string_view>

#include "builtin/kit/any_definition.hpp"

namespace upsolve::library {

// Throws UsageError, with a suggestion, for an unknown name.
const builtin::AnyDefinition& problem_named(std::string_view name);

}  // namespace upsolve::library
