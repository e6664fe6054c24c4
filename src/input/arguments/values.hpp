// The JSON values that a function is given.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace upsolve::arguments {

using Json = nlohmann::json;
using Values = std::vector<Json>;

struct Arguments {
  // Of those that were written as `name = value`.
  std::vector<std::string> names;
  Values values;
};

// Moves past the value that `rest` starts with, as a statement may write it: in any quotes, or with
// Python's True.
std::optional<Json> take_value(std::string_view& rest);
// All that `rest` starts with, on one line or on many.
Arguments take_arguments(std::string_view& rest);
// Nothing unless that is all of the input.
std::optional<Values> values_of(std::string_view input);
// One on each line.
std::string text_of(const Values& values);

}  // namespace upsolve::arguments
