// Finds out whether a program asks for more input than there is.
#pragma once

#include <string_view>

#include "diagnose/diagnosis.hpp"
#include "diagnose/prober.hpp"

namespace upsolve::diagnose {

// Whether all that the program printed before it failed is right. `expected` is empty if unknown.
bool has_answered(const Subject& subject, const Evidence& failure, std::string_view expected);

// Names it as the mistake, if it is shown.
bool add_overread(const Subject& subject, const Evidence& failure, std::string_view expected,
                  Diagnosis& diagnosis);

}  // namespace upsolve::diagnose
