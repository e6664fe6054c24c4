#pragma once

#include <algorithm>
#include <vector>

namespace upsolve::algo {

// Sorted, with each value once. O(n log n).
template <class T>
std::vector<T> distinct(std::vector<T> values) {
  std::ranges::sort(values);
  // NOLINTNEXTLINE(modernize-use-ranges): Clang 14 cannot compile the subrange that it returns.
  values.erase(std::unique(values.begin(), values.end()), values.end());
  return values;
}

}  // namespace upsolve::algo
