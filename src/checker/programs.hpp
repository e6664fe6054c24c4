// A checker that is made of programs, all of which must accept.
#pragma once

#include <memory>
#include <vector>

#include "checker/program.hpp"

namespace upsolve::checker {

using Programs = std::vector<std::shared_ptr<const Program>>;

// There is at least one, and only one if it is an interactor. Each is also given `flags`. An AC
// from programs that accept nonsense is a CheckerError.
std::shared_ptr<const problem::Checker> by_programs(Programs programs, Words flags = {});

}  // namespace upsolve::checker
