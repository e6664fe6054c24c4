// A spec as the text of a description.
#pragma once

#include <string>

#include "input/inference/facts/spec.hpp"

namespace upsolve::inference {

std::string description_of(const InputSpec& spec);

// On one line, with the names and counts alone: "N M / repeat M: X Y".
std::string outline_of(const InputSpec& spec);

}  // namespace upsolve::inference
