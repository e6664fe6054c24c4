// What can be said of a failed test without running the program again.
#pragma once

#include "judge/failure.hpp"
#include "judge/judging.hpp"

namespace upsolve::judge {

// Fills in what to show, and adds any usual cause to the ruling's message.
void explain(const Judging& judging, Failure& failure);

// The first debug print in `output`, if it would be right without them. `expected` is one right
// output.
std::optional<std::string> debug_print_in(std::string_view output, std::string_view expected,
                                          const problem::Checker& checker,
                                          const problem::TestData& test, const sandbox::Host& host);
// Without a full stop.
Message describe_debug_print(std::string_view line);

}  // namespace upsolve::judge
