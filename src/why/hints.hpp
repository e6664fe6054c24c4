#pragma once

#include "code/edit.hpp"
#include "why/difference.hpp"

namespace upsolve::why {

// Whether its input, its answer or its output has a number whose square is beyond 32 bits.
bool has_large_number(const Sample& sample);
code::Hints hints_from(const Survey& survey, const Difference& difference,
                       const diagnose::Diagnosis& diagnosis);

}  // namespace upsolve::why
