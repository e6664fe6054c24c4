// Makes a source count which way each of its conditions goes, in the counters of its server.
#pragma once

#include <string>
#include <vector>

#include "language/builder.hpp"

namespace upsolve::language {

struct CountedSource {
  // Its lines keep their numbers. The same as before if nothing is counted.
  std::string text;
  // Of each condition. Number k counts in 2k when it is false, and in 2k + 1 when it is true.
  std::vector<int> lines{};
};

// For C, C++, Python, Java and JavaScript. It reads no grammar, so a rare source no longer builds.
CountedSource with_branches_counted(const SourceFile& source);
// With what it takes to build that text.
Variant for_counting(Variant variant, const SourceFile& source);

}  // namespace upsolve::language
