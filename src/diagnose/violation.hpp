#pragma once

#include "diagnose/diagnosis.hpp"
#include "diagnose/subject.hpp"

namespace upsolve::diagnose {

// Runs the build with sanitizers on these cases, and adds what it finds to the diagnosis.
void add_violation(const Subject& subject, const PendingBuild& sanitized, const Cases& cases,
                   Diagnosis& diagnosis);

}  // namespace upsolve::diagnose
