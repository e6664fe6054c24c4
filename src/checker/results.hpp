// Compares what a function has returned with the answer, as JSON values.
#pragma once

#include <memory>

#include "problem/checker.hpp"

namespace upsolve::checker {

// Decimals may differ by 1e-5, as on LeetCode. An answer that is not JSON is compared word by word.
std::shared_ptr<const problem::Checker> by_results(bool allows_any_order);

}  // namespace upsolve::checker
