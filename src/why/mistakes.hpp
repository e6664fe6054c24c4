// The usual mistakes by name. Each is told only once its edit has mended the program.
#pragma once

#include "code/edit.hpp"
#include "diagnose/diagnosis.hpp"

namespace upsolve::why {

// Unless the diagnosis has a name already.
void name_mistake(code::Mistake mistake, diagnose::Diagnosis& diagnosis);

}  // namespace upsolve::why
