// The arguments as an input that a description can have: only numbers, with each length before its
// list. ["ab", "b"] is "2 / 2 / 0 1 / 1 / 1".
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "input/arguments/fields.hpp"
#include "text/message.hpp"

namespace upsolve::arguments {

struct Encoding {
  Fields fields;
  // The variables that have one value, in the order in which they come first.
  Ids singles{};

  // The lines of a description. `range_of` gives a variable's, as "1..100".
  [[nodiscard]] std::string layout(const std::function<std::string(int)>& range_of) const;
  // Throws InputError for arguments of another shape.
  [[nodiscard]] std::string encoded(std::string_view input) const;
  [[nodiscard]] std::string decoded(std::string_view numbers) const;
};

}  // namespace upsolve::arguments
