// The inputs that a testlib validator allows. It has passed every one that this gives.
#pragma once

#include <functional>

#include "input/validator/messages.hpp"

namespace upsolve::validator {

// Sends a request to the sandbox. The reply is empty if none came.
using Ask = std::function<Reply(const Request&)>;

// `study` is the reply to one, and `can_write`. `source` is the validator's.
problem::InputModel model_of(Ask ask, Reply study, std::optional<int> max_size,
                             std::string_view source);

// Nothing if it is legal.
std::optional<Finding> violation_of(const Summary& summary, const std::string& name);

}  // namespace upsolve::validator
