// Reads the call stacks that the samplers print.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "language/source_file.hpp"

namespace upsolve::language {

struct Frame {
  // A library's Python function is "module.name".
  std::string function;
  // Only in the user's source.
  std::optional<int> line;
};

// The innermost call first.
using Stack = std::vector<Frame>;

std::vector<Stack> python_stacks(std::string_view samples, const SourceFile& source);
std::vector<Stack> java_stacks(std::string_view samples, const SourceFile& source);

// `look_up` gives what `addr2line -a -f -i -C` prints for a list of the program's addresses.
std::vector<Stack> native_stacks(std::string_view samples, const SourceFile& source,
                                 const std::function<std::string(const std::string&)>& look_up);

}  // namespace upsolve::language
