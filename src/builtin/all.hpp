#pragma once

#include <span>
#include <string_view>

#include "builtin/kit/any_definition.hpp"

namespace upsolve {

// The problems that CMakeLists.txt lists, in its order.
std::span<const builtin::AnyDefinition* const> all_built_in();

// The text of its solve.cpp.
std::string_view readable_source(const builtin::AnyDefinition& problem);

}  // namespace upsolve
