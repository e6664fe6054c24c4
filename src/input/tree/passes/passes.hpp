// The passes that shrink.cpp lists. Only those that come in lengths use `length`.
#pragma once

#include "input/tree/shrink.hpp"

namespace upsolve::tree {

// In cuts.cpp.
Pass scale_down(const Tree& tree, Number length);
Pass cut_at_ends(const Tree& tree, Number length);
Pass cut_anywhere(const Tree& tree, Number length);

// In flatten.cpp.
Pass flatten_halves(const Tree& tree, Number length);
Pass flatten_runs(const Tree& tree, Number length);

// In rescale.cpp.
Pass rescale_fields(const Tree& tree, Number length);
Pass rescale_pairs(const Tree& tree, Number length);

// In lower.cpp.
Pass lower_equal_values(const Tree& tree, Number length);
Pass lower_each_value(const Tree& tree, Number length);
Pass bisect_equal_values(const Tree& tree, Number length);
Pass bisect_each_value(const Tree& tree, Number length);

using Group = std::vector<Index>;

inline bool is_lowerable(const Value& value) {
  return value.role != Value::Role::fixed && value.role != Value::Role::size &&
         value.number != value.range.plainest();
}

}  // namespace upsolve::tree
