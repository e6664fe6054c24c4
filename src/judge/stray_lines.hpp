// Tells debug prints from a wrong answer.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace upsolve::judge {

// The first line of `output` that does not belong, if taking such lines out leaves an output that
// `is_right`. `expected` is one right output, and shows what the lines should look like.
std::optional<std::string> first_stray_line(std::string_view output, std::string_view expected,
                                            const std::function<bool(std::string_view)>& is_right);

}  // namespace upsolve::judge
