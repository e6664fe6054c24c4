// The inputs of a validator that only says yes or no. It makes none, and shrinks by guessing that a
// number counts the lines below it or the values on the next.
#pragma once

#include "problem/input_model.hpp"

namespace upsolve::validator {

problem::InputModel blind_model(std::function<bool(const std::string& input)> is_legal);

}  // namespace upsolve::validator
