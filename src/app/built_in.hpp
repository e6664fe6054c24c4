// What the library does not offer, for the commands that only a built-in problem has.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "upsolve/upsolve.hpp"

namespace upsolve::app {

// These throw UsageError.

// The id. A folder is refused in the name of `command`.
const std::string& built_in_named(const std::string& name, std::string_view command);

// Example `number` of its statement, from 1.
Input example_of(const std::string& id, int number);

// Writes the input of one of the judge's tests.
std::function<void(const Sink&)> input_of_test(const std::string& id, std::string_view test);

}  // namespace upsolve::app
