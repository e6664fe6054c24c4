// How to change an input into another that is like it.
#pragma once

#include <cstdint>
#include <vector>

namespace upsolve::problem {

struct Mutation {
  // The middle three change every list, into a shape that makes many methods slow. `capped` lowers
  // every number that is no length to the first constant.
  enum class Shape { any, palindrome, equal_but_last, shared_start, capped };

  std::uint64_t seed = 0;
  Shape shape = Shape::any;
  // Values that are worth a try, as are their neighbours.
  std::vector<std::int64_t> constants{};
};

}  // namespace upsolve::problem
