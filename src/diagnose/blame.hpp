// Makes a search's first failing input as small as it can, and finds out what goes wrong on it.
#pragma once

#include "diagnose/inputs.hpp"
#include "diagnose/search.hpp"

namespace upsolve::diagnose {

// For a comparison in which the program, the reference or the checker failed. Sets the verdict, the
// message and the fault.
void blame(const judge::Judging& judging, const SearchOptions& options, MadeInput input,
           const judge::Comparison& comparison, SearchReport& report);

}  // namespace upsolve::diagnose
