// The inputs that a description allows.
#pragma once

#include "problem/input_model.hpp"

namespace upsolve::description {

// Where the description is from. Tests alone do not show how large an input may be.
enum class Origin { user, statement, tests };

// `name` is for messages. Without `max_size`, cases go up to the description's limits. The cases
// that it reads need not keep the ranges. Throws InputError, also if no input can be found that
// fits.
problem::InputModel model_of(const std::string& name, std::string_view description,
                             std::optional<int> max_size = {}, Origin origin = Origin::user);

}  // namespace upsolve::description
