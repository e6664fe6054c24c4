// Whether a source is only a function, where no statement says that the problem calls one.
#pragma once

#include <optional>
#include <string_view>

#include "judge/judging.hpp"

namespace upsolve::app {

// Nothing for a whole program, or for a source that cannot be read. `input` may show that it is a
// class, with its list of calls.
std::optional<problem::Call> call_of(const judge::Submission& submission,
                                     std::string_view input = {});

}  // namespace upsolve::app
