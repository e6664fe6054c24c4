// Further cases of a built-in problem, and their answers, on which to test a guess at the mistake.
#pragma once

#include <string>
#include <string_view>

#include "diagnose/prober.hpp"

namespace upsolve::diagnose {

// A guess stands only if it has been right about this many failures.
inline constexpr int kFewestAgreements = 3;

// Cases that are known to fail, and others of many sizes, in no order.
Cases pool_around(const Subject& subject, const Prober& prober, const Evidence& smallest);

// The line for a case with this number.
std::string labelled(const builtin::AnyDefinition& problem, int number, std::string_view answer);
// The number that a line ends with, as text.
std::string_view last_number(std::string_view line);
std::string true_number(const builtin::AnyDefinition& problem, const std::string& one_case);

}  // namespace upsolve::diagnose
