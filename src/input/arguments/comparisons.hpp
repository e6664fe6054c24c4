// From a statement's comparisons to those of a description.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "input/arguments/fields.hpp"

namespace upsolve::arguments {

// `left` is at most, below, equal to or unequal to `right`. Both are in a description's names.
struct Comparison {
  std::string left;
  std::string mark;
  std::string right;

  [[nodiscard]] std::string line() const { return left + ' ' + mark + ' ' + right; }
};

// From `n = nums.length`: defines n, or joins the two if it is a parameter.
void take_equalities(std::string_view chain, Fields& fields);
// Nothing if it has a name that is not known.
std::optional<std::vector<Comparison>> comparisons_in(std::string_view chain, const Fields& fields);

}  // namespace upsolve::arguments
